package foothold.app.look;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.util.Duration;
import org.fxmisc.richtext.GenericStyledArea;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls, made the same way everywhere. */
public final class Widgets {

  private Widgets() {}

  public static Label label(String text, String... styles) {
    return styled(new Label(text), styles);
  }

  /** A label that takes as many lines as it needs. */
  public static Label paragraph(String text, String... styles) {
    Label label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button button(String id, String text, Runnable action, String... styles) {
    Button button = styled(new Button(text), styles);
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setOnAction(event -> action.run());
    return unsqueezed(button);
  }

  public static Hyperlink link(String id, String text, Runnable action) {
    Hyperlink link = unsqueezed(new Hyperlink(text));
    link.setId(id);
    link.setMnemonicParsing(false);
    link.setOnAction(event -> action.run());
    return link;
  }

  public static Button iconButton(String id, Ikon icon, String help, Runnable action) {
    Button button = button(id, "", action, Styles.BUTTON_ICON, Styles.FLAT, "tool");
    button.setGraphic(new FontIcon(icon));
    button.setAccessibleText(help);
    return explained(button, help);
  }

  public static MenuButton menu(String id, String text, String... styles) {
    MenuButton menu = styled(new MenuButton(text), styles);
    menu.setId(id);
    menu.setMnemonicParsing(false);
    return menu;
  }

  /** An underscore in a user's text is a letter, not a shortcut. */
  public static <T extends MenuItem> T item(T item, String text, Runnable action) {
    item.setText(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  public static CheckMenuItem checkItem(String text, boolean checked, Runnable toggle) {
    CheckMenuItem item = item(new CheckMenuItem(), text, toggle);
    item.setSelected(checked);
    return item;
  }

  /** A menu that is made each time that it is opened can never be out of date. */
  public static void fillWhenOpened(MenuButton menu, Supplier<List<? extends MenuItem>> items) {
    menu.getItems().setAll(new MenuItem()); // an empty one would not open
    menu.setOnShowing(event -> menu.getItems().setAll(items.get()));
  }

  /** A tooltip is a window of its own, and slow to make, so that waits until the mouse arrives. */
  public static <T extends Control> T explained(T control, String help) {
    control.setAccessibleHelp(help);
    control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
      if (control.getTooltip() == null) {
        control.setTooltip(tooltip(help));
      }
    });
    return control;
  }

  private static Tooltip tooltip(String help) {
    Tooltip tooltip = new Tooltip(help);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(360);
    tooltip.setShowDelay(Duration.millis(350));
    tooltip.setShowDuration(Duration.INDEFINITE);
    return tooltip;
  }

  /** An area of styled text would keep Tab for itself, and so trap the keyboard. */
  public static void letTabLeave(GenericStyledArea<?, ?, ?> area) {
    Nodes.addInputMap(
        area, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
  }

  public static <T extends Node> T styled(T node, String... styles) {
    node.getStyleClass().addAll(styles);
    return node;
  }

  /** Keeps its full width when its row is short of room. */
  public static <T extends Region> T unsqueezed(T region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** A label that names a control, for the eye and for a screen reader alike. */
  public static Label labelFor(Node control, String text, String... styles) {
    Label label = label(text, styles);
    label.setLabelFor(control);
    control.setAccessibleText(text);
    return label;
  }

  public static void copy(String text) {
    ClipboardContent content = new ClipboardContent();
    content.putString(text);
    Clipboard.getSystemClipboard().setContent(content);
  }

  /** A disc in a lane's colour. */
  public static Circle swatch(Color colour) {
    return new Circle(5, colour);
  }

  /** A hidden node gives up its room. */
  public static void setShown(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Sets the {@code :on} state of the style sheet. */
  public static void setOn(Node node, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), on);
  }

  /** Once Tab has reached it, the arrow keys scroll it. */
  public static ScrollPane scrolling(String name, Node content) {
    ScrollPane scroll = new ScrollPane(content);
    scroll.setFocusTraversable(true);
    scroll.setAccessibleText(name);
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    return scroll;
  }
}
