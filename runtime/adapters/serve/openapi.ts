import { format as conversationFormat } from "../../generated/conversation-api.ts";
import { format } from "../../generated/session-api.ts";
import { CONVERSATION_ROUTES } from "./conversations.ts";
import { OPERATIONS } from "./operations.ts";

const json = (schema: object | undefined) => ({ "application/json": { schema } });
const answer = (description: string, name: string) => ({
  description,
  content: json({ $ref: `#/components/schemas/${name}` }),
});

const FOR_APPROVERS = ["resolve", "settle", "approvals", "decide"];
const BEARER = { type: "http", scheme: "bearer" };

const ID = { name: "id", in: "path", required: true, schema: { type: "string" } };
const AGENT = {
  name: "agent",
  in: "query",
  description: "The subagent that this event belongs to. Repeat it for a subagent's subagent.",
  schema: { type: "array", items: { type: "string" } },
};

function asComponents(schema: unknown) {
  const text = JSON.stringify(schema, (key, value) => (key === "tsType" ? undefined : value));
  return JSON.parse(text.replaceAll("#/definitions/", "#/components/schemas/"));
}

export function openApi(): object {
  const [sessions, histories] = [asComponents(format.schema), asComponents(conversationFormat.schema)];
  const properties = { ...sessions.properties, ...histories.properties };
  const definitions = { ...sessions.definitions, ...histories.definitions };
  const operation = (operationId: string, summary: string, gives: string) => ({
    operationId,
    summary,
    ...(FOR_APPROVERS.includes(operationId) && { security: [{ approverToken: [] }] }),
    ...(properties[operationId] && { requestBody: { required: true, content: json(properties[operationId]) } }),
    responses: {
      200: answer("Done.", gives),
      default: answer("Nothing was judged. Do not run the call or show the text.", "Failure"),
    },
  });
  const events = Object.entries(OPERATIONS).map(([name, { summary, gives }]) => [
    `/v1/sessions/{id}/${name}`,
    { parameters: [ID, AGENT], post: operation(name, summary, gives) },
  ]);
  const conversations = Object.entries(CONVERSATION_ROUTES).map(([name, { path, summary, gives }]) => [
    `/v1/conversations${path}`,
    { parameters: path ? [ID] : [], post: operation(name, summary, gives) },
  ]);
  const metrics = {
    200: { description: "Prometheus text.", content: { "text/plain": { schema: { type: "string" } } } },
  };
  return {
    openapi: "3.1.0",
    info: { title: "harde session API", version: "1" },
    security: [{ token: [] }],
    paths: {
      "/v1/sessions": { post: operation("open", "Open or continue a session", "Opened") },
      "/v1/sessions/{id}": {
        parameters: [ID],
        get: operation("save", "Get the session as JSON", "SavedSession"),
        delete: operation("close", "Close the session", "Empty"),
      },
      ...Object.fromEntries([...events, ...conversations]),
      "/v1/approvals": { get: operation("approvals", "List the calls that wait for a person", "Approvals") },
      "/v1/approvals/{id}": {
        parameters: [ID],
        post: {
          ...operation("decide", "Approve or deny a call that waits", "Empty"),
          requestBody: { required: true, content: json({ $ref: "#/components/schemas/Answer" }) },
        },
      },
      "/health": { get: { ...operation("health", "Say that the server is up", "Empty"), security: [] } },
      "/metrics": { get: { operationId: "metrics", summary: "Read the metrics", responses: metrics } },
    },
    components: { schemas: definitions, securitySchemes: { token: BEARER, approverToken: BEARER } },
  };
}
