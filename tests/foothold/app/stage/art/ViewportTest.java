package foothold.app.stage.art;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.api.Box;
import foothold.api.Vector2;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewportTest {
  @ParameterizedTest
  @ValueSource(doubles = {1, 1.25, 1.5})
  void tileEdgesFallOnDevicePixels(double pixelScale) {
    Viewport viewport =
        Viewport.centred(new Vector2(701, 333), pixelScale, new Box(0.13, 0, 17, 9), 1);
    for (int column = 0; column < 17; column++) {
      double device = viewport.x(column) * pixelScale;
      assertEquals(Math.rint(device), device, 1e-9);
    }
  }
}
