// Microfacets and energy
// A rough surface as a crowd of tiny mirrors, and a test that older models fail.
// Settings: model=ggx roughness=0.3 f0=1,0.71,0.29 diffuse=0.1
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Turn = 0; // [-170, 170] Move the lamp

camera { location <0, 0, -5> look_at <0, 0, 0> angle 34 }
light_source { <-360, 480, -800>, rgb 1 rotate Turn * y }
background { rgb <0.03, 0.04, 0.05> }

sphere {
  0, 1
  pigment { rgb <1, 0.45, 0.15> }
  finish { ambient 0.03 diffuse 0.4 specular 0.5 roughness 0.2 }
}

/* Lesson format 1
settings: size=640x480 model=ggx roughness=0.2
set: Turn=0
pin: -0.168,0.224,-0.96

# A crowd of tiny mirrors
show: lobe
controls: roughness[0.03,1]

Under a microscope, a rough surface is a landscape of **microfacets**. Treat each as a perfect mirror. Only those
that face exactly along the half vector $H$ send the lamp's light to your eye, so the highlight counts them.

The plot shows where the light goes from the marked point. The round part is diffuse, and the spike is the
highlight. Make the surface rougher. The spike gets wider and also *lower*, because the same light is shared among
more directions.

# Three factors
settings: factor=d roughness=0.6
show: equation
controls: factor[d|f|g|auto] roughness[0.03,1] Turn

$$f = \frac{D \cdot F \cdot G}{4\,(N \cdot L)(N \cdot V)}$$

- $D$ is how densely the facets face along $H$. It gives the highlight its shape.
- $F$ is Fresnel's share for each facet. It is 0.04 here, and rises only when the lamp is far behind the ball.
- $G$ is the share of facets that no neighbour hides or shades. It falls at the rim and at the edge of the night.

Look at each alone, and then choose *auto* for the whole.

# "Roughness 0.2"
show: lobe

This is the GGX model with a roughness of 0.2. The scene's own finish, for POV-Ray's model, also says
`roughness 0.2`.

? Will the two highlights be the same size?

! Far from it. In GGX the number is a typical slope of the facets. In POV-Ray it is one over Blinn's exponent,
which makes that 5, and corresponds to a slope of $\sqrt{2/(5 + 2)} = 0.53$. Cook-Torrance does mean a slope, but
its highlight lacks GGX's long, hazy tail. Never copy a roughness between programs without looking at the formula.
compare: wipe model=as-written
controls: B.model[as-written|cook-torrance]

# More light than came in
settings: model=phong diffuse=0.9 specular=0 exponent=6
pin: -0.36,0.48,-0.8
show: lobe

Add up the light that leaves in all directions, and divide by what arrived. For a real surface that cannot pass
100%. This matte ball returns 90% of the red light.

? We add a Phong highlight of strength 1 and exponent 6. What does the meter say?

! 115%. The highlight adds $2/(n + 2)$, a quarter, and nothing takes that from the diffuse term. In one picture
it only looks a little bright. When light bounces many times, the surplus grows with every bounce.
settings: specular=1
controls: diffuse[0,1] specular[0,1] exponent[1,100]

# Other surfaces, other models
settings: model=ward roughness=0.08 roughness-y=0.4 f0=0.15 diffuse=0.15
compare: side model=oren-nayar sigma=40 diffuse=0.8
show: lobe
controls: roughness-y[0.03,1] B.sigma[0,60] Turn

Side A is **Ward's** model. Its facets lean more in one direction than in the other, like the grooves of brushed
metal, and the highlight stretches across the grooves.

Side B is **Oren and Nayar's**. Its facets are matte, like clay or dust, and throw light back towards the lamp. The
ball looks flatter than Lambert's, as the full moon does. At a sigma of 0 it *is* Lambert's.
*/
