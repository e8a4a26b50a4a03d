/** Saying a word aloud. Only a voice on the device is used, since any other sends its text to a server. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "localService" | "default">;

/** A browser lists its voices a moment after it is first asked, and one with none may never say so. */
const VOICES_WAIT_MS = 1500;
const RATE = 0.85;
/** Apple's jokes and robots, which come first in its list. */
const UNCLEAR =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** These are no fault of the voice. */
const HARMLESS_ERRORS = ["canceled", "interrupted", "not-allowed"];

/** Undefined until the browser has had time to list them. */
const voices = signal<SpeechSynthesisVoice[] | undefined>(undefined);
const failed = signal<string[]>([]);
let isAsked = false;

/** The best for a language: a clear one, with the accent of the person's region, or else the language's usual one. */
export function voiceAmong<V extends Voice>(
  all: readonly V[],
  lang: string,
  locales: readonly string[],
): V | undefined {
  // Android writes "en_GB".
  const localeOf = (voice: V) => voice.lang.replaceAll("_", "-").toLowerCase();
  const local = all.filter((voice) => voice.localService === true && localeOf(voice).split("-")[0] === lang);
  const clear = local.filter((voice) => !UNCLEAR.test(voice.name));
  const of = (locale: string) => clear.filter((voice) => localeOf(voice) === locale.toLowerCase());
  const usual = `${lang}-${new Intl.Locale(lang).maximize().region}`;
  return [...locales.flatMap(of), ...clear.filter((voice) => voice.default), ...of(usual), ...clear, ...local][0];
}

export interface Speaker {
  /** "awaited" while the device may yet turn out to have a voice. */
  state: "ready" | "awaited" | "absent";
  say: () => void;
}

/** With no `lang`, nothing is asked of the device. The voice stops when the component goes. */
export function useSpeaker(word: string, lang: string | undefined): Speaker {
  // A web view may have none.
  const speech = lang ? globalThis.speechSynthesis : undefined;
  useLayoutEffect(() => {
    if (speech && !isAsked) watchVoices(speech);
    return () => speech?.cancel();
  }, [speech]);

  const working = voices.value?.filter(({ name }) => !failed.value.includes(name));
  const voice = lang ? voiceAmong(working ?? [], lang, navigator.languages) : undefined;
  const say = () => {
    if (!voice) return;
    // A voice may take a word in capitals for initials, and spell it out.
    const utterance = new SpeechSynthesisUtterance(word === word.toUpperCase() ? word.toLocaleLowerCase(lang) : word);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    utterance.onerror = ({ error }) => {
      if (!HARMLESS_ERRORS.includes(error)) failed.value = [...failed.value, voice.name];
    };
    speech?.cancel();
    speech?.speak(utterance);
  };
  return { state: voice ? "ready" : speech && !working ? "awaited" : "absent", say };
}

function watchVoices(speech: SpeechSynthesis): void {
  isAsked = true;
  const list = () => {
    voices.value = speech.getVoices();
  };
  speech.addEventListener("voiceschanged", list);
  if (speech.getVoices().length > 0) list();
  else setTimeout(list, VOICES_WAIT_MS);
}
