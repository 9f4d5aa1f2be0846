// What the page and its worker say to each other.

interface Question {
  call: string;
  body: string;
  language: string;
}

/** With none of these, it says that Python has started. */
interface FromWorker {
  progress?: number;
  answer?: { reply?: any; mistakes?: Mistake[] };
  failure?: string;
  /** The message for a failure whose cause is known. */
  code?: string;
}

declare module "pyodide/*";
