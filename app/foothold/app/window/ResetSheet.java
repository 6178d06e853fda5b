package foothold.app.window;

import foothold.app.look.Sheet;
import foothold.app.model.AppModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;

/** Asks which of the things that Foothold remembers it should forget. */
record ResetSheet(AppModel model, Sheet sheet) {
  void show() {
    Map<CheckBox, Runnable> choices = new LinkedHashMap<>();
    choices.put(box("forget-tuning", "My tuning, in every scene"), () -> {
      model.memory().forgetTunings();
      model.sceneModel().resetAll();
    });
    choices.put(box("forget-challenges", "My takes of every challenge, solved or not"), () -> {
      model.attempt(model::reload);
      model.memory().catchUp();
      model.memory().forgetTakes(take -> true);
    });
    choices.put(box("forget-keys", "My keys"), model.inputSource().keyboard().bindings()::reset);
    model
        .memory()
        .presets()
        .keySet()
        .forEach(name -> choices.put(
            box("forget-preset", "My preset “" + name + "”"),
            () -> model.memory().forgetPreset(name)));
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
