import { alnum, base64url, type Format, hex, lower } from './format.ts';

export const aiFormats = (): Format[] => [
  { kind: 'anthropic-key', prefixes: 'sk-ant-', body: `(?:[a-z]{3,5}\\d\\d-)?${base64url(32)}` },
  { kind: 'openai-key', prefixes: 'sk-proj- sk-svcacct- sk-admin- sk-None-', body: base64url(32) },
  { kind: 'deepseek-key', prefixes: 'sk-', body: hex(32), needs: /deepseek|dashscope/i },
  { kind: 'openai-key', prefixes: 'sk-', body: alnum(48) },
  { kind: 'openrouter-key', prefixes: 'sk-or-v1-', body: hex(64) },
  { kind: 'groq-key', prefixes: 'gsk_', body: alnum(48) },
  { kind: 'xai-key', prefixes: 'xai-', body: alnum(70) },
  { kind: 'hugging-face-token', prefixes: 'hf_ api_org_', body: alnum(34) },
  { kind: 'perplexity-key', prefixes: 'pplx-', body: alnum(48) },
  { kind: 'replicate-token', prefixes: 'r8_', body: alnum(37) },
  { kind: 'cerebras-key', prefixes: 'csk-', body: lower(48) },
  { kind: 'together-key', prefixes: 'tgp_v1_', body: base64url(43) },
  { kind: 'nvidia-key', prefixes: 'nvapi-', body: base64url(60) },
  { kind: 'elevenlabs-key', prefixes: 'sk_', body: hex(48), needs: /eleven|xi.api/i },
  { kind: 'langsmith-key', prefixes: 'lsv2_pt_ lsv2_sk_', body: `${hex(32, 32)}_${hex(10)}` },
  { kind: 'pinecone-key', prefixes: 'pcsk_', body: `${alnum(5, 8)}_${alnum(60)}` },
  { kind: 'wandb-key', prefixes: 'wandb_v1_', body: base64url(77) },
];
