/** One figure over a maze in play. */
export interface Dial {
  id: string;
  label: string;
  value: string;
  /** Follows the value in small type: "/10". */
  suffix?: string;
}
