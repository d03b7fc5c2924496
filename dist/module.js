// Belay (MIT licence). Built from the TypeScript in scripts/ and src/: change that, not this file.
// src/support/values.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/runtime/wire/frames.ts
var WORKER_FLAG = "--worker";
var PIECE_LENGTH = 1024 * 1024;
function lineOf({ id, kind, text }) {
  return `${id} ${kind} ${text}
`;
}
function* framesOf(id, json) {
  for (let start = 0, end = 0; start < json.length; start = end) {
    end = start + PIECE_LENGTH;
    if ((json.codePointAt(end - 1) ?? 0) > 65535) end += 1;
    yield { id, kind: end < json.length ? "more" : "last", text: json.slice(start, end) };
  }
}
function lineReader(take) {
  let begun = "";
  return (text) => {
    const lines = text.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    lines.forEach(take);
  };
}

// src/module/link.ts
var HUNG_AFTER_SECONDS = 12;
var WORKER_NODE_FLAGS = ["--max-semi-space-size=2", "--heap-growing-percent=20", "--v8-pool-size=1"];
function scriptOf($) {
  return `${$.plugin.root}/dist/belay.cjs`;
}
function markDead(link) {
  link.alive = false;
  for (const waiter of link.waiters.values()) waiter.settle(void 0);
}
async function abandon($, link) {
  await $.process.signal({ token: link.token, signal: "SIGKILL" }).catch(() => {
  });
  markDead(link);
}
async function listen($, link) {
  const take = lineReader((line) => {
    const answer = line.startsWith('{"id":') ? JSON.parse(line) : void 0;
    if (answer?.editsWait) link.editsWait = true;
    if (answer) link.waiters.get(answer.id)?.settle(answer);
  });
  for (; ; ) {
    const piece = await $.process.read({ token: link.token });
    if ("exit" in piece) return markDead(link);
    link.silentSeconds = 0;
    if (piece.stream === "stdout") take(piece.text);
  }
}
function watch($, link) {
  if (link.watched || link.waiters.size === 0) return;
  link.watched = true;
  $.clock.after(1e3, () => {
    link.watched = false;
    if (link.waiters.size > 0 && ++link.silentSeconds >= HUNG_AFTER_SECONDS) return void abandon($, link);
    for (const waiter of link.waiters.values()) waiter.tick();
    watch($, link);
  });
}
async function openLink($, env) {
  const { token, pid } = await $.process.open({
    argv: ["node", ...WORKER_NODE_FLAGS, scriptOf($), WORKER_FLAG],
    env
  });
  const link = {
    token,
    pid,
    alive: true,
    editsWait: true,
    waiters: new Map(),
    lastId: 0,
    silentSeconds: 0,
    watched: false
  };
  listen($, link).catch(() => abandon($, link));
  return link;
}
async function sendEnv($, link, env) {
  const text = lineOf({ id: 0, kind: "env", text: JSON.stringify(env) });
  await $.process.send({ token: link.token, text }).catch(() => abandon($, link));
}
async function sendEvent($, link, id, json) {
  for (const frame of framesOf(id, json)) await $.process.send({ token: link.token, text: lineOf(frame) });
}
async function askWorker($, link, json) {
  if (!link.alive) return void 0;
  const id = ++link.lastId;
  const waiter = { settle: () => {
  }, tick: () => {
  } };
  const ticked = new Promise((resolve) => {
    waiter.tick = resolve;
  });
  const answered = new Promise((resolve) => {
    waiter.settle = resolve;
  }).finally(() => link.waiters.delete(id));
  link.waiters.set(id, waiter);
  sendEvent($, link, id, json).catch(() => abandon($, link));
  watch($, link);
  await Promise.race([answered, ticked]);
  while (link.waiters.has(id)) await Promise.race([answered, $.process.run(["/bin/sleep", "2"]).catch(() => answered)]);
  return answered;
}

// src/module/roads.ts
var MOST_STARTS = 4;
var SCRIPT_TIMEOUT_MS = 6e5;
var current;
var starts = 0;
async function handOver($, env, pid) {
  const { deny } = await $.env.set("BELAY_WORKER", `${env.CLAUDE_PID}:${pid}`);
  return deny === void 0;
}
async function startWorker($) {
  if (!$.plugin.root.startsWith("/")) return void 0;
  const env = await $.process.hookEnv();
  const mayStart = starts++ < MOST_STARTS && await handOver($, env, "none");
  const link = mayStart ? await openLink($, env).catch(() => void 0) : void 0;
  const handedOver = await handOver($, env, link?.pid ?? "none");
  return handedOver && link?.pid ? link : void 0;
}
async function worker($) {
  const known = current;
  const link = await known;
  if (known && (!link || link.alive)) return link;
  if (current === known) current = startWorker($).catch(() => void 0);
  return current;
}
async function refreshEnv($, link) {
  await sendEnv($, link, await $.process.hookEnv());
}
async function askScript($, event, stdin) {
  const argv = ["node", scriptOf($), String(event.hook_event_name)];
  const env = await $.process.hookEnv();
  const { exitCode, stdout } = await $.process.run(argv, { env, stdin, timeoutMs: SCRIPT_TIMEOUT_MS });
  if (exitCode !== 0) throw new Error(`Belay's script exited with ${exitCode}`);
  return stdout.trim() ? JSON.parse(stdout) : void 0;
}
async function settle($, event, json, answer) {
  const reply = (answer ? answer.reply : await askScript($, event, json)) ?? {};
  if (reply.systemMessage) $.ui.log(reply.systemMessage);
  return reply;
}
async function replyTo($, link, event) {
  const json = JSON.stringify(event);
  return settle($, event, json, link && await askWorker($, link, json));
}
async function replyBeside($, link, event, beneath) {
  const json = JSON.stringify(event);
  const [answer, result] = await Promise.all([askWorker($, link, json), beneath()]);
  return [await settle($, event, json, answer), result];
}

// src/module/relay.ts
var MOST_REMEMBERED = 1e3;
var agentsByCall = new Map();
function noteAgent(_, row, next) {
  for (const block of row.message.content) if (block.type === "tool_use") agentsByCall.set(block.id, row.agentId);
  for (const id of agentsByCall.keys()) {
    if (agentsByCall.size <= MOST_REMEMBERED) break;
    agentsByCall.delete(id);
  }
  return next(row);
}
var knownSession;
function noteSession(session) {
  knownSession = session;
}
async function eventOf($, name, fields) {
  const isCall = name === "PreToolUse" && fields.tool_use_id !== void 0;
  const [session, cwd] = await Promise.all([isCall && knownSession || $.session.id(), $.session.cwd()]);
  knownSession = session;
  return { hook_event_name: name, session_id: session, cwd, ...fields };
}
function withContext(result, reply) {
  const note = reply.hookSpecificOutput?.additionalContext;
  const notes = result.additionalContext ?? [];
  return note && !notes.includes(note) ? { ...result, additionalContext: [...notes, note] } : result;
}
async function relayCall($, call, next) {
  const link = await worker($);
  if (!link) return next(call);
  const { tool, tool_use_id: id, ...input } = call;
  const fields = { tool_name: tool, tool_input: input, tool_use_id: id, agent_id: agentsByCall.get(id) };
  const [reply, beneath] = await replyBeside($, link, await eventOf($, "PreToolUse", fields), () => next(call));
  const result = withContext(beneath, reply);
  const { permissionDecision: decision, permissionDecisionReason: reason } = reply.hookSpecificOutput ?? {};
  if (!decision || decision === "ask" && result.deny !== void 0) return result;
  const { allow, ask, deny, ...rest } = result;
  return { ...rest, [decision]: reason };
}
function withoutEcho(event) {
  const { tool_name: tool, tool_input: input, tool_response: response } = event;
  const isEcho = tool === "Write" && isFields(input) && isFields(response) && response.type === "create";
  return isEcho ? { ...event, tool_input: { ...input, content: "" }, tool_response: {} } : event;
}
async function relayResult($, event, next) {
  const link = await worker($);
  if (!link) return next(event);
  const [reply, beneath] = await replyBeside($, link, withoutEcho(event), () => next(event));
  const result = withContext(beneath, reply);
  const theirs = result.updatedToolOutput ?? result.updatedMCPToolOutput;
  const last = theirs === void 0 ? reply : await replyTo($, link, { ...event, tool_response: theirs, belay_row: true });
  const ours = last.hookSpecificOutput?.updatedToolOutput;
  const { updatedMCPToolOutput, ...rest } = result;
  return ours === void 0 ? result : { ...rest, updatedToolOutput: ours };
}
async function relayBatch($, event, next) {
  const link = await worker($);
  if (!link?.editsWait) return next(event);
  link.editsWait = false;
  const [reply, beneath] = await replyBeside($, link, { ...event, tool_calls: void 0 }, () => next(event));
  return withContext(beneath, reply);
}

// src/module/turns.ts
var opening;
async function relayStart($, event, next) {
  const link = await worker($);
  if (!link) return next(event);
  if (event.source === "startup") {
    opening = replyTo($, link, event).catch(() => ({}));
    return next(event);
  }
  opening = void 0;
  const [reply, beneath] = await replyBeside($, link, event, () => next(event));
  return withContext(beneath, reply);
}
async function workerForPrompt($) {
  await opening;
  return worker($);
}
var promptsHeard = new Set();
async function relayPrompt($, event, next) {
  const link = await workerForPrompt($);
  noteSession(event.session_id);
  const reply = promptsHeard.delete(event.prompt) || !link ? {} : await replyTo($, link, event);
  if (reply.decision === "block") return { block: reply.reason, suppressOriginalPrompt: true };
  const result = withContext(await next(event), reply);
  if (!opening || result.block !== void 0) return result;
  const opened = await opening;
  opening = void 0;
  return withContext(result, opened);
}

// src/module/leaks.ts
async function screenRow($, row, next) {
  const { content } = row.message;
  const event = await eventOf($, "PostToolUse", { agent_id: row.agentId, tool_response: content, belay_row: true });
  const { hookSpecificOutput: { updatedToolOutput, additionalContext } = {} } = await replyTo(
    $,
    await worker($),
    event
  );
  if (!Array.isArray(updatedToolOutput)) return next(row);
  const note = additionalContext ? [{ type: "text", text: additionalContext }] : [];
  return next({ ...row, message: { ...row.message, content: [...updatedToolOutput, ...note] } });
}
async function screenMention($, mention, next) {
  const read = { tool_name: "Read", tool_input: { file_path: mention.path }, agent_id: mention.agentId };
  const event = await eventOf($, "PreToolUse", { ...read, belay_mention: true });
  const { permissionDecision, permissionDecisionReason } = (await replyTo($, await worker($), event)).hookSpecificOutput ?? {};
  if (permissionDecision !== "deny") return next(mention);
  return { type: null, context: [`@${mention.mention} was not attached. ${permissionDecisionReason}`] };
}
async function screenSkillCommand($, event, next) {
  const { permissionDecision, permissionDecisionReason } = (await replyTo($, await worker($), event)).hookSpecificOutput ?? {};
  return permissionDecision ? { block: permissionDecisionReason } : next(event);
}
async function screenPrompt($, prompt, next) {
  const link = await workerForPrompt($);
  if (link) await refreshEnv($, link);
  if (!link || prompt.command || prompt.isMeta) return next(prompt);
  const event = await eventOf($, "UserPromptSubmit", { prompt: prompt.text, belay_can_rewrite: true });
  const reply = await replyTo($, link, event);
  if (reply.decision === "block") return { drop: reply.reason };
  const { updatedPrompt, additionalContext } = reply.hookSpecificOutput ?? {};
  const text = typeof updatedPrompt === "string" ? updatedPrompt : prompt.text;
  promptsHeard.add(text);
  return next({
    ...prompt,
    text,
    ...additionalContext && { context: [...prompt.context ?? [], additionalContext] }
  });
}

// src/module/register.ts
var UNCHECKED = "Belay could not check this, so it was stopped. The user can run /belay:doctor.";
var UNLESS_BOILERPLATE = /^(?!(environment|model|date|remote_session_change|\w+_listing(_delta)?|deferred_tools_delta)$)/;
function register(on) {
  on("session.start", async ($, event, next) => {
    await worker($);
    return next(event);
  });
  on("classic.SessionStart", relayStart);
  on("classic.PreToolUse", relayCall).catch(() => ({ deny: UNCHECKED }));
  on("classic.PostToolUse", relayResult);
  on("classic.PostToolUseFailure", relayResult);
  on("classic.PostToolBatch", relayBatch);
  on("classic.UserPromptSubmit", relayPrompt);
  on("session.append", { door: "response", agentId: /./ }, noteAgent);
  on("classic.PreSkillShellCommand", screenSkillCommand).catch(() => ({ block: UNCHECKED }));
  on("prompt.submit", screenPrompt);
  on("prompt.mention", screenMention).catch((_, event, next) => next.called ? next(event) : { deny: UNCHECKED });
  on("session.append", { door: "tool-result", message: { content: { is_error: true } } }, screenRow);
  const withText = { content: { type: /^(text|tool_result)$/ } };
  on("session.append", { door: "attachment", message: { ...withText, name: UNLESS_BOILERPLATE } }, screenRow);
  on(
    "session.append",
    { door: ["tool-message", "command", "note", "delivery", "hook-context"], message: withText },
    screenRow
  );
}
export {
  register
};
