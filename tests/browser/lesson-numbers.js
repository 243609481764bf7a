// The numbers that the lessons quote, by lesson and step. Each comes with a formula for it, or with the label under
// which the Explain panel must show it, or with both. Those under `opening` hold before the answer is shown.

const { sqrt, asin, PI } = Math;
const [cos, sin] = [Math.cos, Math.sin].map((of) => (degrees) => of((degrees * PI) / 180));
const arcsin = (sine) => (asin(sine) * 180) / PI;
const srgb = (light) => 255 * (1.055 * light ** (1 / 2.4) - 0.055);
const flake = (level) => (9 ** (level + 1) - 1) / 8;

function fresnel(degrees, index) {
  const [c, g] = [cos(degrees), sqrt(index ** 2 + cos(degrees) ** 2 - 1)];
  return (((g - c) / (g + c)) ** 2 / 2) * (1 + ((c * (g + c) - 1) / (c * (g - c) + 1)) ** 2);
}

/** Of a ball of radius 0.5. */
const solidAngle = (distance) => 2 * PI * (1 - sqrt(1 - (0.5 / distance) ** 2));
/** Of a floor of albedo 0.8, under that ball with the radiance 16. */
const lit = (distance) => 0.8 * 16 * (0.5 / distance) ** 2;
/** The percentage that a metal mirrors head-on. */
const headOn = (eta, k) => (100 * ((eta - 1) ** 2 + k ** 2)) / ((eta + 1) ** 2 + k ** 2);
/** The share of a hemisphere within 2° of a direction. */
const sun = 1 - cos(2);

const highlight = 0.5 * 0.8 ** 8;
const pellucid = 0.8 * 0.2 + 0.8 / sqrt(3);

export const QUOTED = {
  '01': {
    2: { opening: [['5.27', 'Camera ray']] },
    4: [['307,200', 640 * 480]],
  },
  '02': {
    1: [['0.1', 'Ambient']],
    2: [
      ['0.8', 'N⋅L', 8 / 10],
      ['0.56', 'Diffuse', 0.7 * 0.8],
    ],
    3: [
      ['0.8', 8 / 10],
      ['0.084', 'Phong', highlight],
    ],
    4: [
      ['0.56', 'Diffuse'],
      ['0.084', 'Sum', highlight],
      ['0.744', 'Sum', 0.1 + 0.56 + highlight],
    ],
  },
  '03': {
    1: {
      opening: [['0.8', 'Diffuse']],
      answer: [
        ['0.4', 'Diffuse', 0.8 * cos(60)],
        ['0.5', 'N⋅L', cos(60)],
      ],
    },
    2: [['0.4', 'Diffuse']],
    3: [
      ['0.18', 9 / 49],
      ['0.04', 'fade', 2 / (1 + 49)],
      ['0.2', 2 / (1 + 9)],
    ],
  },
  '04': {
    1: [['0.250', '(R⋅V)', cos(15) ** 40]],
    2: [
      ['7.5', (45 - 30) / 2],
      ['0.709', '(N⋅H)', cos(7.5) ** 40],
      ['0.250', '(R⋅V)'],
    ],
    3: [
      ['0.250', '(R⋅V)', cos(15) ** 40],
      ['0.253', '(N⋅H)', cos(7.5) ** 160],
    ],
  },
  '05': { 1: [['120', 2 * 6 * (2 * 6 - 2)]] },
  '06': { 2: [['16', -Math.log10(Number.EPSILON)]] },
  '07': {
    2: [['0.512', 'Mirror ray, weight', 'throughput', 0.8 ** 3]],
    3: [
      ['8', Math.ceil(Math.log2(255))],
      ['256', 2 ** 8],
      ['255', 2 ** 8 - 1],
    ],
  },
  '08': {
    2: [
      ['0.7071', sin(45)],
      ['0.4714', 'sin', sin(45) / 1.5],
      ['28.1', 'The ray goes on', arcsin(sin(45) / 1.5)],
    ],
    3: {
      opening: [['48.6', 'The ray goes on', arcsin(1.5 * sin(30))]],
      answer: [
        ['1.061', 'sin', 1.5 * sin(45)],
        ['41.8', arcsin(1 / 1.5)],
      ],
    },
    4: {
      opening: [['4', 'Reflected', 100 * fresnel(0, 1.5)]],
      answer: [['38.8', 'Reflected', 100 * fresnel(80, 1.5)]],
    },
  },
  '09': {
    2: [['0.04', fresnel(Math.acos(0.8) * (90 / PI), 1.5)]],
    3: [['0.53', sqrt(2 / 7)]],
    4: { opening: [['90', 'Reflected in all']], answer: [['115', 'Reflected in all', 100 * (0.9 + 2 / 8)]] },
  },
  10: {
    3: [['25', 4.8 / 0.2 + 1]],
    5: [['29', 100 * (1 - 1 / sqrt(2))]],
  },
  11: {
    1: [
      ['188', '× 255', srgb(0.5)],
      ['22', 100 * ((128 / 255 + 0.055) / 1.055) ** 2.4],
    ],
    2: [
      ['0.5', 'Mean of 16'],
      ['188', '× 255', srgb(0.5)],
    ],
  },
  13: {
    1: [
      ['0.57735', 1 / sqrt(3)],
      ['0.16', 'Ambient', 0.8 * 0.2],
      ['0.46188', 0.8 / sqrt(3)],
      ['0.62188', 'Sum', pellucid],
    ],
    2: { opening: [['0.16', 'Sum']] },
    3: [['25.6', '(N⋅H)', 128 * 0.2]],
    4: [
      ['12', 2 ** 2 + 2 ** 2 + 2 ** 2],
      ['0.25', 'fade', 1 / (1 + 0.25 * 12)],
    ],
    5: [
      ['0.62188', pellucid],
      ['0.6', 'throughput', (10 - 4) / 10],
      ['0.373', 0.6 * pellucid],
      ['0.4', '1−f'],
    ],
  },
  15: {
    1: [
      ['10', flake(1)],
      ['91', flake(2)],
      ['820', 'tests', flake(3)],
      ['7,381', flake(4)],
    ],
    3: [
      ['820', flake(3)],
      ['7,381', flake(4)],
    ],
  },
  18: {},
  19: {
    1: {
      opening: [['0.200', 'Solid angle', solidAngle(2)]],
      answer: [['0.049', 'Solid angle', solidAngle(4)]],
    },
    2: { opening: [['0.8', 'Mean of 16', lit(2)]], answer: [['0.8', 'Mean of 16']] },
    3: [['0.2', 'Mean of 16', lit(4)]],
    4: [['0.100', 'ω cos θ', solidAngle(2) * cos(60)]],
  },
  20: {
    2: { opening: [['7.96', 'D', 1 / (PI * 0.2 ** 2)]], answer: [['1.99', 'D', 1 / (PI * 0.4 ** 2)]] },
    3: [['0.44', 'G₁', 2 / (1 + sqrt(1 + (0.6 * sin(80)) ** 2 / cos(80) ** 2))]],
    // At α = 1, D is 1/π and G₁ is 2c / (1 + c) for the cosine c. So the albedo head-on is ∫ c / (1 + c) dc.
    4: [['31', 'Reflected in all', 100 * (1 - Math.LN2)]],
  },
  21: {
    2: {
      opening: [['4', 'At 0°', 100 * fresnel(0, 1.5)]],
      answer: [['39', 'At 80°', 100 * fresnel(80, 1.5)]],
    },
    3: {
      opening: [
        ['97', 'At 0°', headOn(0.143, 3.983)],
        ['80', 'At 0°', headOn(0.375, 2.386)],
        ['32', 'At 0°', headOn(1.442, 1.603)],
      ],
    },
  },
  22: { 1: [['314', 'From 0°', 100 * PI]] },
  23: {
    2: [['0.5', 'Mean', 0.5]],
    3: {
      opening: [
        ['0.08', 1 / 12],
        ['0.04', 'Standard error', sqrt(1 / 12 / 64)],
      ],
      answer: [['0.02', 'Standard error', sqrt(1 / 12 / 256)]],
    },
  },
  24: {
    2: [
      ['0.5', 'Mean'],
      ['0', 'Variance'],
    ],
    // ∫ ρ/π · cos θ · 2π · cos θ/π dω
    5: [['0.7', 'Mean', (0.5 * 4) / 3]],
  },
  25: {
    3: [['0.75', 3 / (3 + 1)]],
    4: [
      ['0.75', 3 / (3 + 1)],
      ['0.9', 9 / (9 + 1)],
    ],
  },
  26: {
    2: [['820', 10 * Math.round(0.1 / ((2 * PI) / 180) ** 2)]],
    3: [
      ['0.06', 100 * sun],
      ['1,600', 100 * Math.round(0.01 / sun)],
    ],
  },
  27: {
    2: [
      ['80', 100 * 0.8],
      ['0.5', 'Mean', 0.1 / (1 - 0.8)],
      ['0.295', 'Mean', 0.1 * (1 + 0.8 + 0.8 ** 2 + 0.8 ** 3)],
    ],
  },
  28: { 1: [['0.667', 'Drawn', (90 + 30) / 180]] },
  29: {
    2: [
      ['188', srgb(0.5)],
      ['128', 255 / 2],
    ],
    5: [['3.14', 'mistake', PI]],
  },
};

/** Smaller pictures of the same shape, for the lessons whose numbers do not depend on their size. */
export const WALKED_AT = {
  18: '40x30',
  19: '61x61',
  20: '40x40',
  21: '40x30',
  22: '40x30',
  23: '40x40',
  24: '40x40',
  25: '40x30',
  26: '40x30',
  27: '32x32',
  28: '40x40',
  29: '40x30',
};

/** Published constants: the indices of water, glass and diamond, those of the sRGB curve, and the whole in percent. */
export const CONSTANTS = ['1.33', '1.5', '2.42', '1.055', '0.055', '2.4', '100'];
