import { z } from '@hono/zod-openapi';

export const TurnstileBody = z
  .object({ siteKey: z.string().nullable().describe('Null if the site does not use Turnstile.') })
  .openapi('Turnstile');
export type TurnstileBody = z.infer<typeof TurnstileBody>;
