/** Corpora for teaching. Apart from the course's two and the State of the Union, they are model-written and model-labelled. */

import type { Language } from "wordglass";
import type { Messages } from "../locales/index.ts";
import { presetChanges } from "../settings/presets.ts";
import type { Changes } from "../state/settings.ts";
import stateOfTheUnion from "./built/state-of-the-union.jsonl?url";
import english from "./labelled/en.jsonl?url";
import japanese from "./labelled/ja.jsonl?url";
import korean from "./labelled/ko.jsonl?url";
import portuguese from "./labelled/pt.jsonl?url";

export interface Example {
  name: keyof Messages["examples"];
  language: Language;
  lines: string[];
  /** The settings that give the numbers in the course's notes. */
  changes?: Changes;
}

/** A larger corpus with labels, which is fetched only when it is picked. */
export interface LabelledExample extends Pick<Example, "name" | "language"> {
  address: string;
}

export const LABELLED: LabelledExample[] = [
  { name: "hundred", language: "en", address: english },
  { name: "stateOfTheUnion", language: "en", address: stateOfTheUnion },
  { name: "hundred", language: "ko", address: korean },
  { name: "hundred", language: "ja", address: japanese },
  { name: "hundred", language: "pt", address: portuguese },
];

export const EXAMPLES: [Example, ...Example[]] = [
  {
    name: "skyAndSun",
    language: "en",
    lines: [
      "The sky is blue.",
      "The sun is bright.",
      "The sun in the sky is bright",
      "We can see the shining sun, the bright sun.",
    ],
    changes: { languageStopList: false, options: { stopWords: "scikit-learn" } },
  },
  {
    name: "catAndDog",
    language: "en",
    lines: ["The cat sat on my face I hate a cat", "The dog sat on my bed I love a dog"],
    changes: presetChanges("textbook"),
  },
  {
    name: "threeSubjects",
    language: "en",
    lines: [
      "Our team scored a late goal in the match.",
      "Bake the bread in a hot oven.",
      "Heavy rain and wind hit the coast.",
      "The keeper saved a goal, and the team won.",
      "Fresh bread needs flour, water and salt.",
      "The storm brought rain all night.",
      "Fans sang when the match ended.",
      "Mix the flour and butter, then heat the oven.",
      "A cold wind came before the storm.",
      "The coach praised the team after the match.",
    ],
  },
  {
    name: "relatedPosts",
    language: "en",
    lines: [
      "My laptop battery drains fast.",
      "My laptop battery drains fast. My laptop battery drains fast. My laptop battery drains fast.",
      "Which batteries last longest in laptops?",
      "The battery does not drain at all.",
      "The printer jams on thick paper.",
      "Paper jams stop my printer every day.",
    ],
  },
  {
    name: "threeSubjects",
    language: "ko",
    lines: [
      "우리 팀이 축구 경기에서 골을 넣었다.",
      "김치와 두부로 찌개를 끓였다.",
      "오늘은 비가 오고 바람이 분다.",
      "축구 선수가 멋진 골로 경기를 끝냈다.",
      "할머니의 김치는 밥과 잘 어울린다.",
      "태풍 때문에 바람과 비가 강하다.",
      "감독은 경기 전에 선수를 격려했다.",
      "저녁에 밥과 된장 찌개를 먹었다.",
      "태풍이 지나가고 비는 그쳤다.",
    ],
  },
  {
    name: "threeSubjects",
    language: "ja",
    lines: [
      "サッカーの試合で選手がゴールを決めた。",
      "野菜と肉でカレーを作った。",
      "今日は雨が降って風も強い。",
      "選手は試合の前に練習する。",
      "夕食に野菜のスープを作ります。",
      "台風で雨と風が激しくなった。",
      "毎日サッカーのゴールを練習している。",
      "夕食のカレーには肉が多い。",
      "台風が去って雨はやんだ。",
    ],
  },
  {
    name: "threeSubjects",
    language: "pt",
    lines: [
      "O time marcou um gol no fim do jogo.",
      "O bolo de milho já está no forno.",
      "A chuva e o vento chegaram à cidade.",
      "A torcida comemorou o gol do time.",
      "A receita do bolo leva farinha e ovos.",
      "O temporal trouxe muita chuva de noite.",
      "O jogo acabou e a torcida cantou.",
      "Misture a farinha com os ovos e ligue o forno.",
      "Um vento frio veio antes do temporal.",
    ],
  },
];
