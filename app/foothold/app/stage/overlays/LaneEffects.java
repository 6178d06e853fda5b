package foothold.app.stage.overlays;

/** What one lane's picture keeps from frame to frame. */
record LaneEffects(LaneParticles particles, TickMeter meter) {
  LaneEffects() {
    this(new LaneParticles(), new TickMeter());
  }
}
