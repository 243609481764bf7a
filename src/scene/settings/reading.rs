settings! {
    /// What a scene's text is told when it is read.
    Reading "Reading" {
        /// The version of POV-Ray's language that the scene starts in.
        "language" language: Option<f64> = None, Read, in 1.0..=3.7;
        /// The value of `clock`.
        "clock" clock: Option<f64> = None, Read;
    }
}
