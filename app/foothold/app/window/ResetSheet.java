package foothold.app.window;

import foothold.app.desk.Desk;
import foothold.app.look.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;

/** Asks which of the things that Foothold remembers it should forget. */
record ResetSheet(Desk desk, Sheet sheet) {
  void show() {
    Map<CheckBox, Runnable> choices = new LinkedHashMap<>();
    choices.put(box("forget-tuning", "My tuning, in every scene"), () -> {
      desk.memory().forgetTunings();
      desk.bench().resetAll();
    });
    choices.put(box("forget-challenges", "My takes of every challenge, solved or not"), () -> {
      desk.attempt(desk::reload);
      desk.memory().catchUp();
      desk.memory().forgetTakes(take -> true);
    });
    choices.put(box("forget-keys", "My keys"), desk.hands().keyboard().bindings()::reset);
    desk.memory()
        .presets()
        .keySet()
        .forEach(name -> choices.put(
            box("forget-preset", "My preset “" + name + "”"),
            () -> desk.memory().forgetPreset(name)));
    sheet.show(
        "Reset",
        List.copyOf(choices.keySet()),
        sheet.answer(
            "sheet-ok",
            "Reset these",
            () -> choices.forEach((box, action) -> {
              if (box.isSelected()) {
                action.run();
              }
            })));
  }

  private static CheckBox box(String id, String text) {
    CheckBox box = new CheckBox(text);
    box.setId(id);
    box.setMnemonicParsing(false);
    return box;
  }
}
