package foothold.app.look;

import javafx.scene.Node;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** Keeps Tab inside a card for as long as that covers the window. */
public final class FocusTrap {
  private FocusTrap() {}

  public static void set(Parent card) {
    Bind.follow(
        card, card.sceneProperty().flatMap(javafx.scene.Scene::focusOwnerProperty), owner -> {
          if (card.isVisible() && !holds(card, owner)) {
            focusFirstIn(card);
          }
        });
  }

  public static void focusFirstIn(Parent card) {
    card.lookupAll("*").stream()
        .filter(Node::isFocusTraversable)
        .findFirst()
        .ifPresent(Node::requestFocus);
  }

  private static boolean holds(Parent card, @Nullable Node node) {
    return node != null && (node.equals(card) || holds(card, node.getParent()));
  }
}
