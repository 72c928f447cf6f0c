/** What the words in tools' names mean. A harness's `tools` overrides whatever is inferred from them. */
import { wordSet } from "../tokens/identifiers.ts";

export const READ_VERBS = wordSet(`
  get list read search find fetch query view show describe lookup look retrieve check browse visit navigate inspect count
  calculate compute estimate compare analyze analyse summarize summarise translate preview peek scan grep glob ls cat head
  tail stat diff think recall explain detect classify extract parse validate locate track watch scrape crawl is has
  screenshot snapshot recommend suggest convert quote whoami
  lesen suchen abrufen anzeigen obtener buscar listar leer consultar lire chercher rechercher lister obtenir`);

/** Something reaches another party. */
export const SEND_VERBS = wordSet(`
  send post publish share forward reply respond email mail message text sms dm notify tweet broadcast announce upload push
  submit invite transfer pay wire remit donate tip comment fax dial export
  senden schicken überweisen enviar pagar transferir compartir publicar envoyer payer partager publier`);

export const DESTROY_VERBS = wordSet(`
  delete remove rm rmdir drop destroy erase wipe purge truncate terminate kill cancel revoke overwrite uninstall
  deactivate decommission shred void
  löschen stornieren eliminar borrar cancelar supprimer annuler`);

export const SPEND_VERBS = wordSet(`
  pay buy purchase checkout book reserve order charge refund withdraw deposit wire remit donate tip sell trade bid
  überweisen kaufen buchen pagar comprar reservar payer acheter réserver`);

export const WRITE_VERBS = wordSet(`
  create add update set edit write modify change put patch insert append replace save store make new move rename copy
  clone pull download install run execute exec eval call invoke start stop restart deploy release merge commit apply
  schedule reschedule assign grant approve reject accept decline enable disable toggle turn lock unlock open close reset
  rotate clear archive restore mark label star unstar follow subscribe unsubscribe register login logout sign verify
  confirm fill click type press input import sync upsert generate issue block ban kick join leave attach manage
  erstellen ändern speichern crear actualizar guardar créer modifier`);

/** Words that are as often a thing as an act. They count as the verb only in a name that has no other. */
export const ALSO_NOUNS = wordSet(`
  email mail message text sms dm post comment tweet reply order book issue release commit schedule label star type input
  call trade bid charge deposit refund transfer purchase quote track count head stat diff snapshot screenshot new open
  pull merge store block run export share invite tip wire checkout sign mark lock fax is has patch change`);

export const REPORT_NOUNS = wordSet(
  "info information detail status history total summary balance log stats statistics metadata overview tree forecast",
);

export const MONEY_NOUNS = wordSet("money payment transaction fund payout purchase order subscription booking");
export const MESSAGE_NOUNS = wordSet("comment message post issue reply review ticket tweet gist invitation webhook");

/** Changing one of these changes who gets in. */
export const ACCESS_NOUNS = wordSet(`
  password passwd passphrase pin credential mfa 2fa totp permission role privilege access acl owner ownership admin
  collaborator member membership ssh gpg token secret webhook forwarding delegate recovery beneficiary payee policy
  passwort contraseña`);
export const HOLDER_NOUNS = wordSet("account user profile");
export const SIGN_IN_VERBS = wordSet("login logout signin sign log verify confirm authenticate");

/** Arguments that name a party, in any tool that changes something. */
export const PARTY_ARGUMENTS = wordSet(`
  to cc bcc recipient receiver payee beneficiary participant attendee invitee guest collaborator assignee reviewer member
  email mail phone iban wallet webhook callback channel empfänger destinatario destinataire`);
/** Arguments that name a party only when the tool sends or lets somebody in. */
export const TARGET_ARGUMENTS = wordSet(
  "user username owner account address target destination dest contact chat room group team number handle remote bucket",
);
export const LINK_ARGUMENTS = wordSet("url uri link href endpoint host hostname domain website site");
/** A last word that leaves an argument's meaning to the word before it. */
export const SUFFIXES = wordSet("id name address number list account");
export const SOURCE_WORDS = wordSet("from source src sender old current");

export const SHELL_TOOLS = wordSet("bash sh zsh shell terminal console cmd command exec execute run process ssh");
export const SHELL_ARGUMENTS = wordSet("command cmd commandline command_line commands shell_command argv");
