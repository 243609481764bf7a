// Monte Carlo integration
// A pixel is the mean of random samples. More of them make it surer, and no brighter.
// Settings: method=path samples=16 sequence=random light-sampling=off brdf-sampling=off
#version 3.7;
global_settings { assumed_gamma 1 }

camera { location <0, 5, -8> look_at <0, 0.5, 0> angle 33 right x * image_width / image_height }
#default { finish { ambient 0 diffuse 1 } }

// The only light is an even sky. The top of the tallest column sees all of it.
background { rgb 1 }
plane { y, 0 pigment { rgb <0.1, 0.17, 0.26> } }
cylinder { 0, 1.7 * y, 0.8 pigment { rgb 0.5 } }

#for (Step, 0, 8)
  #declare Size = 0.3 + 0.035 * Step;
  sphere {
    <0, Size, -1.85>, Size
    pigment { rgb <0.95, 0.8, 0.2> - <0.1, 0.7, 0.15> * Step / 8 }
    rotate -38 * Step * y
  }
#end

/* Lesson format 1
settings: size=200x200 method=path samples=16 sequence=random light-sampling=off brdf-sampling=off

# An area by chance
figure: integral samples=4 seed=2
settings: samples=4

The light at a point is an integral, and no formula solves it. But the area under a curve is its mean height times its
width. So take $n$ random places, and find the mean:

$$\int_0^1 f(x)\,\mathrm{d}x \approx \frac{1}{n} \sum_{i=1}^{n} f(x_i)$$

That is **Monte Carlo integration**. Try other seeds, and then more samples. Each pixel of the picture does the same
with 4 random rays. The pixels miss by different amounts, and you see that as *noise*.

# One pixel's samples
settings: samples=4
probe: 100,61
show: samples

The marked point reflects half of the light of a sky of 1. Each sample is one ray, in a random direction. A steep ray
counts for nearly 1, and a low ray for nearly 0.

? With 64 samples in place of 4, does the picture get brighter?

! No. We divide by the number of samples, so the mean stays near 0.5. The histogram fills up, and the running mean
settles down.
settings: samples=64
controls: samples[4|16|64|256] seed[0,9]

# Variance
settings: samples=64 size=120x120
probe: 60,36
show: samples

The **variance** $\sigma^2$ says how widely the samples are spread. Here they lie evenly between 0 and 1, which makes it
$1/12$, or about 0.08. The **standard error** $\sigma / \sqrt{n}$ says how far their mean is likely to be off:
about 0.04.

? We take four times the samples. Which of the two gets smaller?

! Only the standard error, to about 0.02. The variance belongs to the way in which we sample, and not to how often.
settings: samples=256

# The slope of one half
settings: samples=64 size=160x160
figure: error

Both axes of this plot count in factors. On them, $1/\sqrt{n}$ is a straight line with the slope $-\frac{1}{2}$.

? How many times as many samples would make the error ten times smaller?

! 100 times. That is why a picture clears quickly at first, and then so slowly. It pays more to make the variance smaller,
as the next lesson does.
controls: samples[16|64|256|1024]

# Where the noise is
settings: show-error=on brdf-sampling=on
controls: show-error[on|off] samples[4|16|64|256]

Each pixel can estimate its own error, from the variance of its samples. Here that is shown in false colour. These rays
are chosen with more care, as the next lesson explains.

? Where is the error greatest: in the open, or under the balls?

! Under the balls. Few rays find the sky from there, so a few bright samples stand among many dark ones. With four times
the samples, every colour moves down the scale by the same step.
settings: samples=64
*/
