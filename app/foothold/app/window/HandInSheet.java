package foothold.app.window;

import foothold.app.look.Host;
import foothold.app.look.Sheet;
import foothold.app.model.Answers;
import foothold.app.model.AppModel;
import foothold.content.homework.Assignment;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;

/** Says how much has been solved, asks for a name, and writes the hand-in. */
record HandInSheet(AppModel model, Sheet sheet, Host host) {
  void show() {
    Assignment assignment = model.assignment();
    long solved =
        assignment.tasks().stream().filter(model.coursework()::isSolved).count();
    long passing = assignment.exercises().stream()
        .filter(each -> model.answers().best(each).filter(Answers.Best::passes).isPresent())
        .count();
    String challenges =
        "You have solved " + solved + " of " + assignment.tasks().size()
            + " challenges. The file holds your best take of each that you have tried. ";
    String exercises = "Your code passes " + passing + " of "
        + assignment.exercises().size() + " exercises, and goes in the file. ";
    sheet.ask(
        "Hand in",
        (assignment.tasks().isEmpty() && !assignment.exercises().isEmpty() ? "" : challenges)
            + (assignment.exercises().isEmpty() ? "" : exercises) + "Your name:",
        model.memory().preferences().name(),
        "Save the file…",
        name -> write(assignment, name));
  }

  private void write(Assignment assignment, String name) {
    if (name.isEmpty()) {
      throw new BadInput(Place.of("name"), "type your name, so that the marks can find you");
    }
    host.fileToWrite(name.replaceAll("[^\\p{L}\\p{N}]+", "-") + "-hand-in.json").ifPresent(file -> {
      model.coursework().handIn(assignment, name, model.inputs().checkOutput(file));
      model.tell("Saved " + file + ". Now upload that file, or send it to your instructor.");
    });
  }
}
