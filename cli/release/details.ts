import type { Client } from "../../release/client/client.ts";
import type { ReleaseOptions } from "../../release/client/options.ts";
import { setUp } from "../../release/client/setup.ts";
import { inForce, start } from "../../release/client/status.ts";
import { isOutOfReach, provenanceOf, releasedVersions } from "../../release/client/trace.ts";
import { openPin } from "../../release/pin.ts";
import { messageOf } from "../../runtime/errors.ts";
import type { Pin } from "../../runtime/generated/pin.ts";
import type { Tree } from "../../runtime/library/types.ts";
import { type Details, detailsOf } from "../../verify/skills/catalog/catalog.ts";
import { progress } from "../print.ts";

async function traced(name: string, client: Client): Promise<Details> {
  const { library } = inForce(client);
  if (client.failure) progress(`Release ${library.release} could not be confirmed: ${client.failure.message}`);
  const provenance = await provenanceOf(client, name).catch((error) => {
    if (!isOutOfReach(error)) throw error;
    return void progress(`Its provenance is left out: ${messageOf(error)}`);
  });
  const inspection = { library, problems: [], own: { skills: [], packs: [], harnesses: [] } };
  return detailsOf(name, inspection, releasedVersions(client), provenance);
}

export const inRelease = async (name: string, options: ReleaseOptions) => traced(name, await start(setUp(options)));

export const inPin = async (name: string, pin: Pin, tree: Tree) => traced(name, await openPin(pin, tree));
