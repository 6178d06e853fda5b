package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.content.tiled.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ImportReportTest extends WindowFixture {
  @Test
  void thePaneBeginsWithWhatWasDroppedUntilThatIsGivenARole() throws IOException {
    Path map = Files.writeString(folder.resolve("doors.tmx"), """
        <map orientation="orthogonal" width="8" height="3" tilewidth="8" tileheight="8">
         <objectgroup name="Things">
          <object type="solid" y="16" width="64" height="8"/>
          <object type="Door" x="48" y="16"/>
         </objectgroup>
        </map>""");
    act(() -> model.open(map));
    String page = words("#page");
    assertTrue(
        page.matches(
            "(?s).*Dropped.*1 × Things: type Door.*Doubtful.*No start is marked.*How each part was read.*"),
        page);
    act(() -> lookup("#role-1").<Role>queryComboBox().setValue(Role.EXIT));
    assertTrue(words("#page").contains("Nothing was dropped"));
    assertFalse(words("#page").contains("1 × Things"));
  }
}
