export interface Question {
  title: string;
  /** What would be lost. */
  text: string;
  /** The buttons' words. Each names what it does, such as "End game" and "Keep playing". */
  yes: string;
  no?: string;
}
