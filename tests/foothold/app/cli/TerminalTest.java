package foothold.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  @ParameterizedTest
  @CsvSource({
    "Windows 11, sun.stdout.encoding, cp850, IBM850",
    "Windows 11, stdout.encoding, cp437, IBM437",
    "Windows 11, stdout.encoding, Cp1252, UTF-8",
    "Windows 11, stderr.encoding, cp437, UTF-8",
    "Linux, stdout.encoding, US-ASCII, UTF-8"
  })
  void onlyAWindowsConsoleGetsItsOwnCodePage(
      String system, String key, String value, String wanted) {
    Properties properties = new Properties();
    properties.putAll(Map.of("os.name", system, "native.encoding", "Cp1252", key, value));
    assertEquals(wanted, Terminal.charset("stdout", properties).name());
  }
}
