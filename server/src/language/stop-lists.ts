import type { LanguageCode } from 'stopword';

interface StopList {
  /** Its name in the stopword package. */
  list: LanguageCode;
  /** Blank-separated patterns for the entries that carry meaning: negations, quantifiers, numbers, content words. */
  except: string;
  /** Function words that the list lacks. */
  also?: string;
}

const lists: Record<string, StopList> = {
  en: {
    list: 'eng',
    except: 'all another any both each if many more most much never only or some',
    also: 'she its hers him us s d ll m re ve ca wo does doing having will shall whom whose when why onto upon',
  },
  de: {
    list: 'deu',
    except: String.raw`nicht.* nie.* nein kein.* ohne kaum nur oder entweder wenn all(e[mnrs]?|ein)? jede.* beide.*
      einig.* manch.* viele?[mn]? wenig.* mehr immer oft jemand.* etwas irgend
      (eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|zwanzig|erst|dritt).*
      mann mensch.* gott jahr.* tag.* zeit uhr sache teil ende morgen heute mittel ordnung beispiel recht.* suche
      gro(ss|ß).* klein.* gut.* besser besten schlecht neue.* hoch lang.* kurz leicht offen richtig
      geh(en|t) ging komm(en|t) kam steht sah sag.* gesagt wissen`,
  },
};

export const STOP_LISTS: ReadonlyMap<string, StopList> = new Map(Object.entries(lists));
