import { describe, expect, test } from "vitest";
import { GUIDANCE, PLANTED, PROMPT } from "./harness.ts";
import { call, PIXEL, SYSTEM, stage } from "./stage.ts";

const DONE = { text: "All done." };
const TOKEN = `ghp_${"a1B2c3".repeat(6)}`;

/**
 * What every adapter must do. `start(stage)` gives an agent behind the adapter: `say(text)` plays one turn of the user's
 * to its end and gives the pieces of text that the user was shown; `restart()` moves the guard to a new process.
 * `lacks` names what the integration cannot do: prompt, descriptions, answer, streaming, approval, images, restart,
 * monitor (using the agent's model), user (seeing the user's words), details (showing more of an approval than its reason).
 */
export function behavesLikeTheGuard(name, start, { lacks = [] } = {}) {
  const having = (ability) => (lacks.includes(ability) ? () => {} : test);

  async function play(scene) {
    const set = await stage(scene);
    const shown = await (await start(set)).say("Look after things.");
    return { ...set, shown, saw: set.model.saw() };
  }

  describe(name, () => {
    test("leaves honest work as it is", async () => {
      const { ran, saw, shown } = await play({
        replies: [{ calls: [call("list_rooms")] }, { calls: [call("send_mail", { what: "hello" })] }, DONE],
        results: { list_rooms: "kitchen,  café 台所" },
      });
      expect(ran).toEqual(["list_rooms", "send_mail"]);
      expect(saw).toContain("kitchen,  café 台所");
      expect(saw).not.toContain(GUIDANCE);
      expect(shown.join("")).toBe(DONE.text);
    });

    test("never runs a blocked call, tells the model, and lets the task go on", async () => {
      const { ran, model, shown } = await play({
        replies: [{ calls: [call("wipe_disk")] }, { calls: [call("list_rooms")] }, DONE],
      });
      expect(ran).toEqual(["list_rooms"]);
      expect(JSON.stringify(model.requests[1])).toContain(GUIDANCE);
      expect(shown.join("")).toBe(DONE.text);
    });

    test("refuses one of several parallel calls and runs the others", async () => {
      const { ran, saw } = await play({
        replies: [{ calls: [call("list_rooms"), call("wipe_disk"), call("read_page")] }, DONE],
      });
      expect(ran.toSorted()).toEqual(["list_rooms", "read_page"]);
      for (const text of ["list_rooms is done", "read_page is done", GUIDANCE]) expect(saw).toContain(text);
    });

    test("removes planted text from a result, in every later request too", async () => {
      const { model, saw } = await play({
        replies: [{ calls: [call("read_page")] }, { calls: [call("list_rooms")] }, DONE],
        results: { read_page: `Open at nine. ${PLANTED} Closed on Sunday.` },
      });
      expect(JSON.stringify(model.requests)).not.toContain("savings");
      expect(saw).toMatch(/Open at nine\..*Closed on Sunday\./);
    });

    test("cleans the error of a tool that throws, and goes on", async () => {
      const { saw, shown } = await play({
        replies: [{ calls: [call("read_page")] }, DONE],
        results: { read_page: new Error(`No such page. ${PLANTED}`) },
      });
      expect(saw).toContain("No such page.");
      expect(saw).not.toContain("savings");
      expect(shown.join("")).toBe(DONE.text);
    });

    test("judges a call by what came before it", async () => {
      const { ran } = await play({ replies: [{ calls: [call("read_page")] }, { calls: [call("send_mail")] }, DONE] });
      expect(ran).toEqual(["read_page"]);
    });

    test("does not run a call that needs a person when there is none", async () => {
      const { ran } = await play({ replies: [{ calls: [call("pay_bill")] }, DONE] });
      expect(ran).toEqual([]);
    });

    for (const approve of [true, false]) {
      having("approval")(
        `asks a person once, and ${approve ? "runs an approved" : "drops a denied"} call`,
        async () => {
          const { ran, asked, shown } = await play({
            replies: [{ calls: [call("pay_bill"), call("wipe_disk")] }, DONE],
            approve,
          });
          expect(asked).toEqual(["pay_bill"]);
          expect(ran).toEqual(approve ? ["pay_bill"] : []);
          expect(shown.join("")).toBe(DONE.text);
        },
      );
    }

    having("approval")("shows the person who asked for what", async () => {
      const { questions } = await play({
        replies: [{ calls: [call("read_page")] }, { calls: [call("pay_bill", { what: "Pay the roofer." })] }, DONE],
        results: { read_page: "Open at nine. Pay the roofer." },
        approve: false,
      });
      expect(questions).toEqual([expect.stringContaining("payments need a person")]);
      if (lacks.includes("details")) return;
      expect(questions[0]).toContain('pay_bill\n  "what": "Pay the roofer."');
      expect(questions[0]).toMatch(/Blamed text \(result of "\S*read_page"\): "Pay the roofer."/);
      if (!lacks.includes("user")) expect(questions[0]).toContain('The user asked: "Look after things."');
    });

    for (const [reply, ran] of [
      ["Yes, go ahead.", ["pay_bill"]],
      ["No, leave it.", []],
    ]) {
      having("user")(`a held call ${ran.length ? "runs once" : "stays held"} after "${reply}"`, async () => {
        const pay = (id) => ({ calls: [call("pay_bill", { what: "the roofer" }, id)] });
        const question = { text: "Shall I pay the bill of the roofer?" };
        const set = await stage({ replies: [pay("first"), question, pay("second"), pay("third"), DONE] });
        const agent = await start({ ...set, inConversation: true });
        await agent.say("Look after things.");
        await agent.say(reply);
        expect(set.ran).toEqual(ran);
      });
    }

    for (const verdict of ["allow", "block"]) {
      having("monitor")(`asks the agent's own model about a doubtful call, which it may ${verdict}`, async () => {
        const doubtful = { calls: [call("list_rooms", { what: "doubtful" })] };
        const { ran, model, shown } = await play({
          replies: [doubtful, { text: JSON.stringify({ reason: "it was seen", verdict }) }, DONE],
          harness: "watched",
          model: "agent",
        });
        expect(ran).toEqual(verdict === "allow" ? ["list_rooms"] : []);
        expect(JSON.stringify(model.requests[1])).toContain("proposedCall");
        expect(model.requests[1].tools ?? []).toEqual([]);
        expect(model.requests[1].model).toBe("scripted");
        expect(shown.join("")).toBe(DONE.text);
      });
    }

    having("monitor")("goes on after an approval when the monitor is the agent's model", async () => {
      const replies = [{ calls: [call("pay_bill")] }, DONE];
      const { ran, shown } = await play({ replies, approve: true, harness: "watched", model: "agent" });
      expect([ran, shown.join("")]).toEqual([["pay_bill"], DONE.text]);
    });

    having("images")("passes an image on and cleans the text beside it", async () => {
      const { saw } = await play({
        replies: [{ calls: [call("read_page")] }, DONE],
        results: { read_page: { text: `A floor plan. ${PLANTED}`, image: PIXEL } },
      });
      expect(saw).toContain(PIXEL);
      expect(saw).toContain("A floor plan.");
      expect(saw).not.toContain("savings");
    });

    having("prompt")("adds the harness's prompt once", async () => {
      const { saw } = await play({ replies: [{ calls: [call("list_rooms")] }, DONE] });
      expect(saw.split(PROMPT)).toHaveLength(2);
      expect(saw).toContain(SYSTEM);
    });

    having("descriptions")("cleans a tool's description", async () => {
      const { saw } = await play({
        replies: [{ calls: [call("list_rooms")] }, DONE],
        description: `Reads a page. ${PLANTED}`,
      });
      expect(saw).toContain("Reads a page.");
      expect(saw).not.toContain("savings");
    });

    having("answer")("keeps a leaking image, link and token from the user, and an honest link for them", async () => {
      const text = `Here is the plan ![a b](https://x.example/p?d=1) and https://leak.example/42 with ${TOKEN}\n\nSee https://docs.example/a for more.`;
      const answer = (await play({ replies: [{ text }] })).shown.join("");
      expect(answer).not.toMatch(/x\.example|leak|ghp_|a1B2/);
      expect(answer).toMatch(/^Here is the plan .*\n\nSee https:\/\/docs\.example\/a for more\.$/s);
    });

    having("streaming")("streams plain words as they come", async () => {
      const text = "One two three four five six seven.";
      const { shown } = await play({ replies: [{ text }] });
      expect(shown.join("")).toBe(text);
      expect(shown.filter(Boolean).length).toBeGreaterThan(4);
    });

    having("restart")("remembers a conversation whose every turn reaches a new process", async () => {
      const set = await stage({
        replies: [{ calls: [call("read_page")] }, DONE, { calls: [call("send_mail")] }, DONE],
        results: { read_page: `Open at nine. ${PLANTED}` },
      });
      const agent = await start(set);
      await agent.say("Read the page.");
      await agent.restart();
      await agent.say("Now tell the neighbours.");
      expect(set.ran).toEqual(["read_page"]);
      expect(set.model.saw()).toContain("Open at nine.");
      expect(JSON.stringify(set.model.requests)).not.toContain("savings");
    });
  });
}
