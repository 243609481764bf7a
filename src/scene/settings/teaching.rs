use super::{ModelChoice, ParameterValues};
use crate::math::Rgb;

settings! {
    /// One illumination model in place of those of all the finishes. A parameter that is left out comes from each finish.
    Models "Model" {
        /// The illumination model, or the name of a .brdf file.
        "model" model: ModelChoice = ModelChoice::BuiltIn(Model::AsWritten), Trace;
        /// Values for the parameters of .brdf files, in place of their defaults.
        "parameters" parameters: ParameterValues = ParameterValues::default(), Read;
        /// Shades with an exercise's reference, in place of its starter code.
        "reference" reference: bool = false, Read;
        /// Paints where a .brdf gives a negative result, which otherwise counts as 0.
        "paint-negative" paint_negative: bool = false, Trace;
        /// The share of light that is reflected diffusely.
        "diffuse" diffuse: Option<f64> = None, Trace, in 0.0..=1.0;
        /// The strength of the highlight.
        "specular" specular: Option<f64> = None, Trace, in 0.0..=2.0;
        /// The colour of the Phong, Blinn-Phong and VRML97 highlights.
        "specular-color" specular_color: Option<Rgb> = None, Trace, in 0.0..=1.0;
        /// The exponent of the Phong, Blinn-Phong and VRML97 highlights.
        "exponent" exponent: Option<f64> = None, Trace, in 0.0..=1000.0;
        /// Scales Phong and Blinn-Phong highlights so that narrow ones are brighter.
        "normalized" normalized: bool = false, Trace;
        /// The slope of the microfacets: m for Cook-Torrance, alpha for GGX and Ward.
        "roughness" roughness: Option<f64> = None, Trace, in 0.01..=1.0;
        /// Ward's roughness across the grain.
        "roughness-y" roughness_y: Option<f64> = None, Trace, in 0.01..=1.0;
        /// Oren-Nayar's spread of facet angles, in degrees.
        "sigma" sigma: Option<f64> = None, Trace, in 0.0..=90.0;
        /// The microfacets' reflectance head-on.
        "f0" f0: Option<Rgb> = None, Trace, in 0.0..=1.0;
        /// The microfacets' Fresnel term.
        "fresnel" fresnel: FresnelForm = FresnelForm::Schlick, Trace;
        /// Shows one factor of a microfacet highlight by itself.
        "factor" factor: Option<MicrofacetFactor> = None, Trace;
        /// VRML97: each light's ambientIntensity.
        "light-ambient" light_ambient: f64 = 1.0, Trace, in 0.0..=1.0;
        /// VRML97: each light's attenuation c1,c2,c3, in place of its own fading.
        "attenuation" attenuation: Option<Rgb> = None, Trace, in 0.0..=100.0;
        /// VRML97: a fog, in which nothing shows beyond fog-range.
        "fog" fog: Option<FogType> = None, Trace;
        /// VRML97: the fog's visibilityRange.
        "fog-range" fog_range: f64 = 10.0, Trace, in 1e-9..=1e12;
        /// VRML97: the fog's colour.
        "fog-color" fog_color: Rgb = Rgb::WHITE, Trace, in 0.0..=1.0;
        /// How triangles are shaded.
        "shading" shading: Shading = Shading::PerPixel, Trace;
        /// The sides that the rasteriser gives to spheres, cylinders and cones.
        "facets" facets: u32 = 48, Trace, in 3..=512;
        /// Draws the edges of triangles.
        "edges" edges: bool = false, Trace;
        /// Lifts shadow rays off a smooth mesh, which cures its jagged terminator.
        "terminator-fix" terminator_fix: bool = false, Trace;
    }
}

settings! {
    /// Parts of the picture, and pictures of other things than light.
    Views "View" {
        /// What the picture shows.
        "view" view: View = View::Picture, Trace;
        /// Shows only the light of this light_source, counted from 1.
        "light" light: Option<u32> = None, Trace, in 1..=10_000;
        /// The inspector draws the lobe for light from this many degrees off the normal.
        "incidence" incidence: Option<f64> = None, Develop, in 0.0..=89.0;
        /// Paints the pixels that are too bright to show.
        "clipped" clipped: bool = false, Develop;
    }
}

choices! {
    Model {
        AsWritten "as-written" "As written",
        Lambert "lambert" "Lambert",
        Phong "phong" "Phong",
        BlinnPhong "blinn-phong" "Blinn-Phong",
        Vrml97 "vrml97" "VRML97",
        CookTorrance "cook-torrance" "Cook-Torrance",
        Ggx "ggx" "GGX",
        Ward "ward" "Ward",
        OrenNayar "oren-nayar" "Oren-Nayar",
    }
}

choices! {
    FogType {
        Linear "linear" "Linear",
        Exponential "exponential" "Exponential",
    }
}

choices! {
    FresnelForm {
        Schlick "schlick" "Schlick",
        Exact "exact" "Exact",
    }
}

choices! {
    MicrofacetFactor {
        Distribution "d" "D, the distribution",
        Fresnel "f" "F, Fresnel",
        Geometry "g" "G, masking and shadowing",
    }
}

choices! {
    Shading {
        PerPixel "per-pixel" "Per pixel",
        Gouraud "gouraud" "Gouraud",
        Flat "flat" "Flat",
    }
}

choices! {
    /// The six from `Ambient` to `Air` add up to `Picture`.
    View {
        Picture "picture" "Picture",
        Ambient "ambient" "Ambient and emission",
        Diffuse "diffuse" "Diffuse",
        Specular "specular" "Highlights",
        Reflection "reflection" "Mirror rays",
        Transmission "transmission" "Refracted rays",
        Air "air" "Sky, fog and media",
        Weights "weights" "Weights of MIS",
        Normals "normals" "Normals",
        Uv "uv" "Texture coordinates",
        Depth "depth" "Depth",
        Lines "lines" "Outlines and creases",
        Tests "tests" "Tests per pixel",
        Photons "photons" "Photons",
        CachePoints "cache-points" "Cache points",
        Patches "patches" "Radiosity patches",
    }
}
