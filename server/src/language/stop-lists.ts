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
    except: `nicht.* nie.* nein kein.* ohne kaum nur oder entweder wenn all(e[mnrs]?|ein)? jede.* beide.*
      einig.* manch.* viele?[mn]? wenig.* mehr immer oft jemand.* etwas irgend
      (eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|zwanzig|erst|dritt).*
      mann mensch.* gott jahr.* tag.* zeit uhr sache teil ende morgen heute mittel ordnung beispiel recht.* suche
      gro(ss|ß).* klein.* gut.* besser besten schlecht neue.* hoch lang.* kurz leicht offen richtig
      geh(en|t) ging komm(en|t) kam steht sah sag.* gesagt wissen`,
  },
  cs: {
    list: 'ces',
    except: `ne.* ani nic beze? jen(om)? pouze anebo jestli.* pokud všechno všichni vždy pořád vůbec hodně moc málo více
      ně(co|jak|kde|kdo) nula jed(en|n).* dva.* dvě tři.* čt(yři|rnáct) pět patnáct šest.* sedm.* osm.* dev(ět|atenáct)
      deset sto tisíce? první den večer člán.* zprávy nov[éý] dobrý`,
  },
  da: {
    list: 'dan',
    except: `ikke ej nej aldrig ingen intet alle alt begge enhver eneste kun bare eller hvis fler.* flest.* mange meget
      mere få lidt nog.* to tre fire fem seks syv otte ni ti far mand god.* lille stor.* nyt?`,
  },
  es: { list: 'spa', except: 'no ni sin más poco o' },
  fi: { list: 'fin', except: 'ei vain tai yli yksi kaksi kolme ensimmäi.* vuo.*' },
  fr: { list: 'fra', except: 'ne n pas sans ou' },
  it: { list: 'ita', except: 'non tutt[oi] più se o' },
  ja: { list: 'jpn', except: 'ない なく なかっ ず ん のみ ほとんど または なら ば より' },
  nb: { list: 'nob', except: 'ikke ingen uten alle hver begge både bare kun mange meget noen? eller hvis' },
  nl: { list: 'nld', except: 'niets? geen zonder alles altijd iemand iets meer veel of als' },
  pl: {
    list: 'pol',
    except: `nie no ani nic nigdy żad.* bynajmniej wszyst.* wszyscy każdy cał[ay] cali zawsze czasami czasem tylko kilka
      wiel[eu] więcej dużo mało .*kolwiek ktoś coś lub albo jeśli jeżeli gdyby jed(en|na|no) dw(aj?|ie|oje) pan[ai]?`,
  },
  pt: { list: 'por', except: 'não nem sem só mais muitos? ou se' },
  ru: {
    list: 'rus',
    except: `не нет ни ничего никогда нельзя без вс(е|ех|его|егда|ю) много более больше иногда только лишь почти или
      если`,
  },
  sv: {
    list: 'swe',
    except: `inte icke ej nej aldrig ing.* utan varken knappast all(as?|t|tid) båda.* varje bara få fler.* flest.*
      många mycket mera? mest mindre minst ofta.* ibland någ.* nån.* nåt eller om åtminstone noll
      (två|tre|fyr|fjä|fjo|fem|sex|sju|sjä|ått|nio|nitt|tio|elv|elf|tol|art|adert|tjug|tjung|hundra|ettusen).*
      dag.* beslut.* del.* god.* bra bäst bättre hög.* stor.* större störst lite[nt]? lilla små lång.* lätt.* viktig.*`,
  },
  th: { list: 'tha', except: 'ไม่ ทุก ทั้ง บาง หลาย มาก กว่า เฉพาะ เดียว หนึ่ง แรก หรือ ถ้า หาก วัน' },
  tr: {
    list: 'tur',
    except: `de[ğđ]il hiç.* kimse olma(dı.*|yan|z) hariç bütün tüm hep.* her.* baz.* bir(az|kaç|çok) az çok daha sadece
      ancak ya yahut veya.* e[ğđ]er şayet ise iki üç dört beş altı yedi sekiz dokuz on yirmi otuz kırk elli altmış yetmiş
      seksen doksan yüz bin .*ily(on|ar) ilk iyi`,
  },
  uk: {
    list: 'ukr',
    except: 'не нє ні ані нема ніщо без весь вс[ея] всіх завжди дещо тільки лиш ледве майже більш або чи',
  },
  zh: { list: 'zho', except: '不 都 各 每 某 多 几 更 或 一 年 月 日 时 分 秒 看 说 小' },
};

export const STOP_LISTS: ReadonlyMap<string, StopList> = new Map(Object.entries(lists));
