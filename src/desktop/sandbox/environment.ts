import type { Environment } from '../../system/environment.js';

/** All that a program in a sandbox inherits. Any other variable may hold a token. */
const INHERITED = /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|TERM|USER|LOGNAME|SHELL|XDG_DATA_DIRS)$/;
/** These make the C library load code, which would then run in the programs that make the sandbox, outside it. */
const LOADING = /^(LD_\w+|GCONV_PATH|LOCPATH)$/;

export function inheritedBySandbox(outer: Environment): Environment {
  return Object.fromEntries(Object.entries(outer).filter(([name]) => INHERITED.test(name)));
}

/** The rest is not passed as arguments, where every user of the machine could read it. */
export function splitEnvironment(whole: Environment): { env: Environment; args: string[] } {
  const set = Object.entries(whole).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const],
  );
  return {
    env: Object.fromEntries(set.filter(([name]) => !LOADING.test(name))),
    args: set.filter(([name]) => LOADING.test(name)).flatMap((variable) => ['--setenv', ...variable]),
  };
}
