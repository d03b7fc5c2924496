/** A URL or a host. HTTPie reads `:3000` as a port of this machine. */
const LOOPBACK =
  /^(?:\w+:\/\/)?(?:(?:[\w.-]+\.)?localhost(?:\.localstack\.cloud)?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|(?=:))(?:[:/]|$)/i;

export const isLoopback = (endpoint: string | undefined): boolean => LOOPBACK.test(endpoint ?? '');
