import { expect, test } from 'vitest';
import { plainView } from '../../../../src/lib/secrets/plain-settings.ts';
import { fill } from '../../../support/placeholders.ts';

const shown = (line) => plainView(...fill(line).split(/=(.*)/, 2))?.shown;

test.each([
  'PORT=3000',
  'DB_HOST=db.internal',
  'REDIS_HOST=127.0.0.1',
  'KAFKA_HOST=kafka:9092',
  'BASE_URL=https://shop.example.com',
  'BASE_URL=http//localhost:3000',
  'NEXTAUTH_URL=http://localhost:3000',
  'NODE_ENV=development',
  'LOG_LEVEL=DEBUG',
  'AWS_REGION=eu-central-1',
  'LLM_PROVIDER=openai',
  'OPENAI_MODEL=gpt-4o-mini',
  'MODEL=claude-sonnet-4-5-20250929',
  'CHAT_MODEL=meta-llama/Llama-3.1-8B-Instruct',
  'CACHE_ENABLED=False',
])('%s is shown', (line) => expect(shown(line)).toBe(line.replace(/.*?=/, '')));

test.each([
  ['DB_URL=postgres://ana:Sommer@db:5432/shop', 'postgres://…@db:5432/…'],
  ['CHAT_URL=https://chat.example.com/in/{{alnum:20}}', 'https://chat.example.com/…'],
  ['API_URL=https://api.example.com?k=sommer', 'https://api.example.com/…'],
])('%s is shown as %s', (line, view) => expect(shown(line)).toBe(view));

test.each([
  'DB_USER=ana',
  'PASSWORD=3000',
  'SECRET_MODE=on',
  'TOKEN_URL=https://example.com',
  'API_KEYS_ENV=prod',
  'SLACK_WEBHOOK_URL=https://example.com',
  'PORT=Sommer',
  'ADMIN_MODE=Sommer2026',
  'ADMIN_MODE=sommer2026',
  'DEBUG={{alnum:12}}',
  'MODEL={{alnum:20}}',
  'DB_HOST=ana:sommer@db',
  'IN_URL=https://{{lower:20}}.example.net',
  'DB_URL=postgres://ana:12/34@db/shop',
  'DB_URL=postgres://ana:12#34@db/shop',
  'DB_URL=postgres://ana:som@mer@db/shop',
  'DB_URL=Server=db;Password=sommer',
])('%s is masked', (line) => expect(shown(line)).toBeUndefined());
