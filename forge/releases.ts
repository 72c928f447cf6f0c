import { type GitHub, statusOf } from "./github.ts";
import { asking } from "./pulls.ts";

export interface ReleasePage {
  tag: string;
  commit: string;
  name: string;
  body: string;
  prerelease: boolean;
  latest: boolean;
  assets: Map<string, Uint8Array>;
}

/**
 * A workflow's token may not write a release whose target has other workflows than the default branch, so a refused
 * write is tried again with that branch as the target. A tag that exists already stays where it is.
 */
async function retargeting<T>({ octokit, owner, repo }: GitHub, write: (target: object) => Promise<T>): Promise<T> {
  try {
    return await write({});
  } catch (error) {
    if (![403, 404].includes(statusOf(error) ?? 0)) throw error;
    return write({ target_commitish: (await octokit.repos.get({ owner, repo })).data.default_branch });
  }
}

/** A draft cannot be looked up by its tag. */
async function findOrDraft(github: GitHub, { tag, commit, name }: ReleasePage) {
  const { octokit, owner, repo } = github;
  const all = await octokit.paginate(octokit.repos.listReleases, { owner, repo, per_page: 100 });
  const tagged = all.filter(({ tag_name }) => tag_name === tag);
  const found = tagged.find(({ draft }) => !draft) ?? tagged[0];
  const draft = { owner, repo, tag_name: tag, target_commitish: commit, name, draft: true };
  return found ?? (await retargeting(github, (target) => octokit.repos.createRelease({ ...draft, ...target }))).data;
}

async function upsert(github: GitHub, page: ReleasePage): Promise<string> {
  const { octokit, owner, repo } = github;
  const { id: release_id, draft, upload_url, assets } = await findOrDraft(github, page);
  for (const [name, content] of draft ? page.assets : []) {
    // An upload that was cut off leaves an asset of that name behind.
    const left = assets.find((asset) => asset.name === name);
    if (left?.size === content.length && (left.state as string) !== "starter") continue;
    if (left) await octokit.repos.deleteReleaseAsset({ owner, repo, asset_id: left.id });
    const url = `${upload_url.replace(/\{.*/, "")}{?name}`;
    const headers = { "content-type": "application/octet-stream" };
    await octokit.request({ method: "POST", url, name, headers, data: content });
  }
  const { name, body, prerelease, latest } = page;
  const fields = { name, body, prerelease, draft: false, make_latest: `${latest}` as const };
  const update = (target: object) => octokit.repos.updateRelease({ owner, repo, release_id, ...fields, ...target });
  return (await retargeting(github, update)).data.html_url;
}

/**
 * Drafts, uploads, then publishes, since a published release may be immutable. Run again, it finishes or updates it.
 */
export const keepRelease = (github: GitHub, page: ReleasePage): Promise<string> =>
  asking(`publish ${page.tag}`, upsert(github, page));
