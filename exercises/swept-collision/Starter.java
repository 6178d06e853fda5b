import foothold.api.*;
import java.util.*;

/** A swept resolver. */
public class Starter implements Resolver {
  /** Returns where the box ends up, and a contact for each thing that blocked it. */
  @Override
  public Result move(Box box, Vector2 step, Solids solids) {
    List<Contact> contacts = new ArrayList<>();
    return new Result(box.moved(step), contacts);
  }
}
