/** What the build tells the service worker. Files are named by their addresses. */
export interface StoragePlan {
  /** Differs with each release. */
  revision: string;
  /** What the first visit stores. An asset needs no revision, since its name holds a hash. */
  first: { url: string; revision: string | null }[];
  /** What each other page adds when it is opened. */
  later: Partial<Record<string, string[]>>;
  /** The pages that do all their work offline once they have been opened. */
  tools: string[];
}
