package foothold.app.input;

import com.studiohartman.jamepad.ControllerManager;
import com.studiohartman.jamepad.ControllerState;
import foothold.api.Vector2;
import foothold.engine.input.Button;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first gamepad that is plugged in, through Jamepad. It is looked for again on each read. */
public final class SdlPad implements Pad {
  private static final int SOCKETS = 4;

  private final ControllerManager manager;

  private SdlPad(ControllerManager manager) {
    this.manager = manager;
    manager.initSDLGamepad();
  }

  /** The library is slow to load, so that is done on another thread, once the window has settled. */
  public static Pad open() {
    return new Pad() {
      private @Nullable CompletableFuture<ControllerManager> loading;
      private @Nullable Pad pad;

      @Override
      public Reading read() {
        if (loading == null) {
          loading = CompletableFuture.supplyAsync(
              ControllerManager::new, CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));
        } else if (pad == null && loading.isDone()) {
          CompletableFuture<ControllerManager> loaded = loading;
          pad = orNone(() -> new SdlPad(loaded.join()));
        }
        return pad == null ? Reading.NOTHING : pad.read();
      }
    };
  }

  /** The library is native code. Where it will not load, there is simply no gamepad. */
  static Pad orNone(Supplier<Pad> opener) {
    try {
      return opener.get();
    } catch (RuntimeException | LinkageError failure) {
      System.err.println(
          "foothold: gamepads will not work here, but the keyboard will (" + failure + ")");
      return NONE;
    }
  }

  @Override
  public Reading read() {
    for (int socket = 0; socket < SOCKETS; socket++) {
      ControllerState state = manager.getState(socket);
      if (state.isConnected) {
        return new Reading(
            buttons(state),
            new Vector2(state.leftStickX, state.leftStickY),
            new Vector2(state.rightStickX, state.rightStickY));
      }
    }
    return Reading.NOTHING;
  }

  private static Set<Button> buttons(ControllerState state) {
    Set<Button> held = EnumSet.allOf(Button.class);
    held.removeIf(button -> !switch (button) {
      case LEFT -> state.dpadLeft;
      case RIGHT -> state.dpadRight;
      case UP -> state.dpadUp;
      case DOWN -> state.dpadDown;
      case JUMP -> state.a;
      case DASH -> state.x;
      case GRAPPLE -> state.b || state.rb;
      case USE -> state.y;
    });
    return held;
  }
}
