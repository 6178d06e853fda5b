package foothold.app.cli;

/** Waits for a process, and ends it if this one is ended first, as by Ctrl+C. */
final class ChildProcess {
  private ChildProcess() {}

  /** Returns its exit status. */
  static int await(Process child) {
    Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
    return child.onExit().join().exitValue();
  }
}
