import type { ChangeAppearance } from "../../generated/protocol";
import { both, GOLD, INK, type Mark, oval, RED, WHITE } from "./marks";

export type PersonFace = ChangeAppearance["face"];

type Skin = [light: string, shade: string];

const FAIR: Skin = ["#fcdcc2", "#e6a988"];
const ROSY: Skin = ["#f5c09e", "#d88d6b"];
const OLIVE: Skin = ["#e3ab79", "#bb7a4c"];
const BROWN: Skin = ["#c08253", "#935833"];
const DEEP: Skin = ["#96603f", "#683c25"];

const NAVY = "#27406e";
const BLACK = "#352b33";
const SILVER = "#d9d8de";
const LEATHER = "#7c4725";
const WINE = "#7d2450";

const EYES: Mark = [INK, both("M6,34v1.4"), 3.2];
const SMILE: Mark = [INK, "M-4,44.5Q0,48 4,44.5", 1.4];
const SMIRK: Mark = [INK, "M-3,45.5Q2,47 5,43.5", 1.4];
const LIPSTICK: Mark = ["#9b2335", "M-3.8,44.6Q0,45.4 3.8,44.6Q0,48.4 -3.8,44.6"];
const GRIN: Mark = [WHITE, "M-5,44Q0,45 5,44Q4,47.6 0,47.6T-5,44"];
const SPECTACLES = `${both(oval(6.5, 35, 5))}M-1.5,34h3`;

function person(skin: Skin, coat: string, behind: Mark[], ...before: Mark[]): Mark[] {
  const [light, shade] = skin;
  return [
    ...behind,
    [coat, "M-24,66Q-23,54 -7,52H7Q23,54 24,66z"],
    [shade, `M-5,46v8Q0,59 5,54v-8z${both(oval(14, 36, 2.6, 3.2))}`],
    [light, "M0,17C9,17 13.5,23 13.5,33C13.5,44 8,51 0,51S-13.5,44 -13.5,33C-13.5,23 -9,17 0,17"],
    ["#f0483840", both("M8.5,41l1,0"), 4.6],
    [shade, "M.5,36.5L2,40.5Q1,41.5 -1,41", 1.5],
    ...before,
  ];
}

export const PEOPLE: Record<PersonFace, Mark[]> = {
  captain: person(
    ROSY,
    NAVY,
    [],
    [SILVER, both("M0,43Q11,44 13,35L15,35Q20,50 9,56Q5,61 0,61z")],
    [WHITE, both("M0,42Q6,39 11,45Q5,49 0,45zM3,30Q8,28 12,32Q7,31 3,32z")],
    [INK, "M4,35.5Q6.5,33.5 9,35.5M-2.5,49Q0,51 2.5,49", 1.6],
    [INK, "M-6,34.5v1", 3.2],
    [NAVY, both("M0,7Q12,8 21,14Q21,18 15,21L15,25L0,25z")],
    [INK, "M-16,24H16Q12,29 0,29T-16,24"],
    [GOLD, `M-14,22.5H14M0,12v6M-3.5,16Q0,21 3.5,16M-2,13.5h4${both("M15,57l5,3")}`, 1.6],
  ),
  dame: person(
    BROWN,
    WINE,
    [[BLACK, both(oval(12, 35, 7, 10))]],
    [WHITE, both("M0,58v0M4,57v0M7,54v0M14.5,42v0"), 3.4],
    [INK, both("M3.5,34.5Q6.5,37.5 10.5,33.5"), 1.7],
    LIPSTICK,
    [INK, "M8,43v0", 1.3],
    [WHITE, "M7,19Q6,4 23,8Q20,10 22,13Q17,13 18,17z"],
    [WINE, "M-28,32Q-25,25 -15,21Q-16,9 -4,8Q9,6 12,17Q23,16 28,21Q15,28 0,28Q-16,35 -28,32"],
    [GOLD, "M-14,21Q0,21 11,16.5", 3],
  ),
  poet: person(
    FAIR,
    BLACK,
    [[LEATHER, both("M0,20L15,22Q21,30 18,37Q23,45 14,48L0,48z")]],
    [LEATHER, "M-14,34Q-13,20 0,19L14,21V33Q10,30 9,25Q0,31 -8,27zM-2,49H2L0,54z"],
    [INK, `${both("M3.5,31.5L9,33")}M-2.5,45.5Q0,46.5 3,45`, 1.3],
    [INK, both("M6,35.5v1"), 3.2],
    [BLACK, "M-23,24C-26,14 -8,8 1,9L3,5L5,6L4,9Q19,11 16,22Q4,20 -9,25Q-19,28 -23,24"],
    [RED, "M-10,50Q0,58 10,50Q14,55 9,58L12,66H4L3,60Q-14,60 -10,50"],
  ),
  gaucho: person(
    OLIVE,
    "#efe2c4",
    [],
    [RED, "M-8,51Q0,56 8,51L9,55L2,59L7,66H-7L-2,59L-9,55z"],
    [BLACK, both("M0,42Q9,39 10,50Q7,50 5,45.5L0,45zM14,26v11l-2,-1v-10zM3,31l6,-1l1,1.5z")],
    EYES,
    [BLACK, both("M0,9L12,9L14,21L27,22Q25,27 0,27z")],
    [RED, "M-12,19.5H12", 3],
  ),
  granny: person(
    OLIVE,
    "#6b4a9e",
    [
      [INK, "M-13,6L13,13", 1.6],
      [SILVER, oval(0, 12, 8, 7)],
    ],
    [SILVER, both("M0,16C14,14 19,26 15,34Q12,27 7,27Q2,26 0,22z")],
    ["#9c9aa8", "M-6,15.5Q0,13.5 6,15.5M0,17v5", 1.2],
    [WHITE, both(`${oval(6.5, 35, 4.5)}M0,58Q7,64 11,54L7,52z`)],
    [WINE, SPECTACLES, 1.3],
    [INK, both("M4.5,36Q6.5,32.5 8.5,36"), 1.6],
    SMILE,
    [GOLD, `M0,59v0${both("M14.5,41v0")}`, 3.4],
  ),
  sailor: person(
    DEEP,
    WHITE,
    [[RED, oval(3, 8, 3.5)]],
    [NAVY, both("M7,55L15,55M0,59.5L20,59.5M0,64L20,64"), 2.4],
    [INK, both("M14,24v9l-2,-1v-8z")],
    [WHITE, "M-13,22Q-22,17 -16,13Q3,7 19,16Q23,22 14,24z"],
    [NAVY, "M-13,20Q1,18 14,23V27Q0,23 -14,25z"],
    [INK, both("M4,30.5Q6.5,29 9,30.5"), 1.4],
    EYES,
    GRIN,
    [GOLD, oval(-15, 41.5, 2.2), 1.3],
  ),
  chef: person(
    ROSY,
    WHITE,
    [],
    [RED, both("M0,55Q5,55 8,51L9,55Q5,59 0,59z")],
    [WHITE, both("M0,3Q6,3 8,7C21,3 24,20 13,20L14,26L0,25z")],
    [SILVER, both("M0,20L12,20.5M6,19L7,14"), 1.4],
    [INK, both("M3.5,35Q6,31.5 8.5,35"), 1.7],
    [WINE, oval(0, 45.5, 3, 2.2)],
    [BLACK, both("M0,42Q3,40 7,42T14,38Q15,46 7,46Q2,46 0,43zM14,27v6l-1.5,-1v-5z")],
  ),
  pilot: person(
    FAIR,
    LEATHER,
    [["#e0662a", both("M10,34Q24,38 20,47Q17,53 8,50z")]],
    [WHITE, "M-10,50Q0,56 10,50Q19,52 28,45L29,53Q19,57 10,56Q0,62 -11,56z"],
    ["#e0662a", "M-12,26H12Q5,32 0,28Q-6,32 -12,30z"],
    [LEATHER, both("M0,10C14,10 19,22 17,40Q15,46 12.5,44L12,27L0,25z")],
    [INK, "M-16,22H16", 3],
    ["#bfe8f5", both(oval(7, 20, 5.5, 4.5))],
    [GOLD, both(oval(7, 20, 6, 5)), 1.8],
    EYES,
    ["#c9703f", both("M7,40v0M9.5,39.5v0M8.5,42v0"), 1],
    SMIRK,
  ),
  punk: person(
    FAIR,
    BLACK,
    [],
    ["#b99a90", both("M0,17C9,17 13.5,23 13.5,32Q10,25 0,25z")],
    ["#e0247f", "M0,29L-7,19L-15,13L-7,13L-9,5.5L-2,10L2,3L5,10L13,7L9,14L16,15L6,20z"],
    [INK, `${both("M3,33.5L9,33.5L11,32")}M3.5,30.5L9,28.5`, 1.5],
    [INK, both("M6,35v.5"), 3.2],
    [WINE, "M-4,45Q1,45 5,43Q3,49 -4,45"],
    [SILVER, both("M11,57v0M15,58.5v0M8,61v0M15.5,34v0"), 2.4],
    [GOLD, both(oval(15, 41.5, 2.2)), 1.3],
  ),
  sleuth: person(
    OLIVE,
    "#c79a55",
    [[BLACK, both("M0,20L15,22Q20,36 18,46L0,48z")]],
    ["#ecca8d", both("M0,61L16,46L20,54L13,57L14,61L4,66z")],
    ["#55644a", "M-23,28Q-20,22 -14,22L-11,8Q-5,7 0,10Q6,6 11,8L14,21Q20,20 23,24Q6,32 -23,28"],
    [INK, "M-12.5,21Q0,23 12.5,20", 3],
    [INK, "M-10.5,33Q-7,35 -3,34M-5.5,35v1", 1.9],
    LIPSTICK,
    [WHITE, oval(7, 36, 6)],
    [INK, "M7,36v.5M13,43L20,53", 4.6],
    [GOLD, oval(7, 36, 6.5), 2],
  ),
  diva: person(
    DEEP,
    GOLD,
    [[BLACK, both("M0,5Q8,3 12,8Q21,8 21,17Q28,22 24,30Q26,39 19,42Q16,48 0,46z")]],
    [BLACK, both("M0,15Q16,15 14,32Q11,24 0,23z")],
    [INK, both("M4,33.8Q8,33.8 10,32M3.5,30Q7,27.5 10,29.5"), 1.3],
    EYES,
    GRIN,
    [GOLD, both(oval(15.5, 44, 4, 4.5)), 1.7],
    [WHITE, "M-13,14v0M-9,17v0M-10.5,21.5v0M-15.5,21.5v0M-17,17v0", 5.5],
    [GOLD, "M-13,18v0", 4],
  ),
  professor: person(
    BROWN,
    "#3f6b4f",
    [[WHITE, both("M8,19L16,12L16,18L25,17L21,23L28,27L21,30L25,37L17,37L12,42z")]],
    [WHITE, both("M0,42Q6,41 8,46L0,45zM3,28Q7,24 11,28zM0,57L6,52L8,54L2,66L0,66z")],
    [WHITE, both(oval(6.5, 35, 4.5))],
    [INK, SPECTACLES, 1.6],
    [INK, both("M6,35v.5"), 3],
    [BROWN[1], "M-4,21.5Q0,20.5 4,21.5M-2,48h4", 1.2],
    [RED, both("M0,57L8,54v8L0,59z")],
  ),
};

export const PEOPLES_FACES = Object.keys(PEOPLE) as PersonFace[];
