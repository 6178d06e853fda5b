package foothold.app.window;

import foothold.app.desk.Desk;
import foothold.app.look.Host;
import foothold.app.look.Sheet;
import foothold.content.homework.Assignment;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;

/** Says how much has been solved, asks for a name, and writes the hand-in. */
record HandInSheet(Desk desk, Sheet sheet, Host host) {
  void show() {
    Assignment assignment = desk.assignment();
    long solved =
        assignment.tasks().stream().filter(desk.coursework()::isSolved).count();
    sheet.ask(
        "Hand in",
        "You have solved " + solved + " of " + assignment.tasks().size()
            + " challenges. The file holds your best take of each that you have tried. Your name:",
        desk.memory().preferences().name(),
        "Save the file…",
        name -> write(assignment, name));
  }

  private void write(Assignment assignment, String name) {
    if (name.isEmpty()) {
      throw new BadInput(Place.of("name"), "type your name, so that the marks can find you");
    }
    host.fileToWrite(name.replaceAll("[^\\p{L}\\p{N}]+", "-") + "-hand-in.json").ifPresent(file -> {
      desk.coursework().handIn(assignment, name, desk.inputs().checkOutput(file));
      desk.tell("Saved " + file + ". Now upload that file, or send it to your instructor.");
    });
  }
}
