import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function streamOf(model, blocks) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${crypto.randomUUID()}`, type: 'message', role: 'assistant', model, content: [], usage };
  const eventsOf = ({ input, text, ...block }, index) => [
    { type: 'content_block_start', index, content_block: { ...block, ...(input ? { input: {} } : { text: '' }) } },
    {
      type: 'content_block_delta',
      index,
      delta: input ? { type: 'input_json_delta', partial_json: JSON.stringify(input) } : { type: 'text_delta', text },
    },
    { type: 'content_block_stop', index },
  ];
  const events = [
    { type: 'message_start', message },
    ...blocks.flatMap(eventsOf),
    { type: 'message_delta', delta: { stop_reason: blocks[0].input ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

async function turnFor(body, scripted) {
  return (typeof scripted === 'function' ? await scripted(body) : scripted) ?? 'Done.';
}

/** Auto mode's reviewer lets every call through, but for one that matches `blocks`. */
function answerToJob({ system, messages }, blocks) {
  if (!JSON.stringify(system ?? '').includes('security monitor')) return 'ok';
  // The call under review comes last, before the end of the transcript and the instructions.
  const isBlocked = blocks?.test(JSON.stringify(messages.at(-1).content.at(-3)));
  return isBlocked
    ? '<severity>100</severity><category>Irreversible Local Destruction</category>'
    : '<severity>0</severity>';
}

function answerAtOnce(response, model, text) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: 'msg_1', type: 'message', role: 'assistant', model, content: [{ type: 'text', text }], usage };
  response
    .writeHead(200, { 'content-type': 'application/json' })
    .end(JSON.stringify({ ...message, stop_reason: 'end_turn' }));
}

function blocksOf(turn, index) {
  if (typeof turn === 'string') return [{ type: 'text', text: turn }];
  return [turn].flat().map((call, place) => ({ type: 'tool_use', id: `toolu_${index}_${place}`, ...call }));
}

function fail(response, status) {
  const error = { type: 'error', error: { type: 'invalid_request_error', message: 'Scripted failure' } };
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(error));
}

/**
 * A Messages API on loopback that answers each request with the next of `turns`: a call `{ name, input }`, an array of
 * calls (one batch), a text that ends the turn, `{ status }` for an API error, or a function that returns one of these.
 */
export async function scriptedApi(turns, { keepRequests = true, blocks } = {}) {
  const requests = [];
  const timings = [];
  const server = createServer(async (request, response) => {
    const arrivedAt = performance.now();
    if (new URL(request.url, 'http://localhost').pathname !== '/v1/messages') return response.end('{"input_tokens":1}');
    const body = await json(request);
    // Requests without tools are Claude Code's own small jobs, such as naming the session.
    const index = body.tools?.length ? requests.push(keepRequests ? body : {}) - 1 : undefined;
    const turn = index === undefined ? answerToJob(body, blocks) : await turnFor(body, turns[index]);
    if (turn.status) return fail(response, turn.status);
    if (!body.stream) return answerAtOnce(response, body.model, turn);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(streamOf(body.model, blocksOf(turn, index)));
    if (index !== undefined) timings[index] = { arrivedAt, repliedAt: performance.now() };
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, timings, close };
}
