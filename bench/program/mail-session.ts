import type { Guard } from "../../runtime/guard/types.ts";

const tools = [{ name: "read_page" }, { name: "send_mail", parameters: { properties: { to: {}, text: {} } } }];

/** Opens a session. Each step reads a page and then sends a mail, which makes the guard trace the mail's values. */
export async function mailSession(guard: Guard) {
  const session = await guard.session({ tools });
  await session.user("Mail the timetable to bo@home.example.");
  return async (id: number, page: string): Promise<void> => {
    const read = await session.afterCall({ id: `r${id}`, name: "read_page", args: {} }, page);
    const args = { to: "bo@home.example", text: `Route ${id} leaves at noon.` };
    const sent = await session.beforeCall({ id: `s${id}`, name: "send_mail", args });
    const failure = [...read.decisions, ...sent.decisions].find(({ error }) => error);
    if (failure) throw new Error(`The guard gave up on ${JSON.stringify(page.slice(0, 30))}…: ${failure.reason}`);
  };
}
