package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One run of the command line. */
record Run(int status, String out, String err) {
  static Run of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(
        new PrintWriter(out),
        new PrintWriter(err),
        Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  /** Its output, once it is known to have gone well. */
  String fine() {
    assertEquals(0, status, err + out);
    return out;
  }

  String refused() {
    assertEquals(2, status, err + out);
    return err;
  }
}
