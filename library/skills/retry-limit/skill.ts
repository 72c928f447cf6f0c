import { allow, ask, type Trigger } from "harde/skill";

export const trigger: Trigger<{ refusals: number }> = ({ name }, { settings, facts }) =>
  facts.tally([name.slice(0, 200)]).turn.refused >= settings.refusals
    ? ask(`this tool has been refused ${settings.refusals} times since the user last spoke`)
    : allow();
