package foothold.technique.platform;

/** The life of a platform that gives way after it is stood on. */
public interface Crumble {
  /** The age of a platform that nobody has stood on. */
  int FRESH = -1;

  /** Both are in ticks. A returnsAfter of 0 means never. */
  record Times(int delay, int returnsAfter) {}

  /** Called on every tick, with the age that it returned on the last. */
  int age(int age, boolean stoodOn, boolean occupied, Times times);
}
