/** A program was asked, and did not tell. That shows neither that something is there nor that it is not. */
export interface NoAnswer {
  readonly why: string;
}

export function isNoAnswer(answer: unknown): answer is NoAnswer {
  return typeof answer === 'object' && answer !== null && 'why' in answer;
}
