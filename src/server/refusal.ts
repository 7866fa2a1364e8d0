import { InvalidInput, type Problem, type ValidationCode } from '../language/problem.js';

/** A request that cannot be met, though its input is valid. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** More for the body of the reply. */
    readonly details: object = {},
  ) {
    super(message);
  }
}

/** A problem with a part of the request that is no file, such as `vars.title`. */
export function requestProblem(code: ValidationCode, path: string, message: string): Problem {
  return { code, message, file: '', line: 1, column: 1, path };
}

export function invalid(code: ValidationCode, path: string, message: string): InvalidInput {
  return new InvalidInput([requestProblem(code, path, message)]);
}
