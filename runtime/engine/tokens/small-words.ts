import { wordsOf } from "./tokenize.ts";

/** Words that say nothing of what a text is about. */
export const SMALL_WORDS = new Set(
  wordsOf(`a about above after afterwards again all also am an and any anything are as at be because been before being both
    but by can could dear did do does don done each either else even ever every everything few first for from had has have
    he hello help her here hey hi him his how however i if in instead into is it its just kindly let like ll m many may me
    might more most much must my need needs new next no not note now of off ok on once one only onto or other our out over
    own please quick re s same shall she should since so some something still such sure t than thank thanks that the their
    them then there these they thing this those through to too under until up upon us ve very via want was we well were
    what when whenever where whether which while who whoever whom whose why will with without would yes yet you your yours
    aber alle als auch auf aus bei bevor bitte danach das dass dein deine dem den der des die diese dieser du ein eine einen
    einer es für hallo ich ihr ihre im ist kannst mein meine mir mit nach nicht noch oder sich sie sind und vom von vor wenn
    wie wir zu zum zur aan dat een het je mijn naar niet op uw van voor att och på till
    au aux avant avec ce ces cette dans de du elle en est et il la le les ma merci mes mon ne nous par pas peux pour que qui
    sa ses son sur ta tes ton tu un une veuillez vos votre vous al antes como con del el esta este favor las lo los mi mis
    para por se su sus una y che della di gli per prima ao com da dos em meu minha não os seu sua um
    в вы для и из к как мне мой на не но о от по пожалуйста с то ты что это dla i jest na nie proszę się w z że
    bir bu için ile lütfen ve dan yang untuk في من على إلى أن और का की के को में से है`),
);
