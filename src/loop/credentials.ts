import type { Environment } from '../system/environment.js';
import { wholeRedactor, type Redact } from '../system/redact.js';

/** No real credential is shorter, and masking a placeholder such as `key` would garble every message. */
const SHORTEST_OWN = 6;
const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
/** A name is only a hint, so the value must be no word, such as the password `postgres`, and no file's path. */
const SECRET_VALUE = /^(?![/~]|\w:\\)\S{16,}$/;

/** Masks the loop's own credentials, which no agent is given. */
export function ownCredentialRedactor(...environments: Environment[]): Redact {
  return wholeRedactor(ownCredentials(environments));
}

/** Masks the agent's keys too, since the log and the agent's commit may be public. */
export function credentialRedactor(...environments: Environment[]): Redact {
  const others = environments
    .flatMap((env) => Object.entries(env))
    .flatMap(([name, value = '']) => (SECRET_NAME.test(name) && SECRET_VALUE.test(value) ? value : []));
  return wholeRedactor([...ownCredentials(environments), ...others]);
}

function ownCredentials(environments: readonly Environment[]): string[] {
  return environments
    .flatMap((env) => [env.JULES_API_KEY, env.GITHUB_TOKEN])
    .map((secret) => secret?.trim() ?? '')
    .filter((secret) => secret.length >= SHORTEST_OWN)
    .flatMap((secret) => [secret, `x-access-token:${secret}`]);
}
