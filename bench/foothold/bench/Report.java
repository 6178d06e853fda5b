package foothold.bench;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the benchmarks whose names match a pattern, and prints the ratios that docs/performance.md gives. */
public final class Report {
  private final Map<String, Double> figures = new TreeMap<>();

  public static void main(String[] arguments)
      throws RunnerException, IOException, InterruptedException {
    Report report = new Report();
    report.measure(arguments[0]);
    report.print();
  }

  private void measure(String only) throws RunnerException, IOException, InterruptedException {
    if (!only.equals("StartUp")) {
      for (RunResult result : new Runner(new OptionsBuilder()
              .include(only)
              .mode(Mode.AverageTime)
              .timeUnit(TimeUnit.MICROSECONDS)
              .forks(1)
              .warmupIterations(5)
              .warmupTime(TimeValue.seconds(1))
              .measurementIterations(5)
              .measurementTime(TimeValue.seconds(1))
              .addProfiler(GCProfiler.class)
              .shouldFailOnError(true)
              .build())
          .run()) {
        String level = result.getParams().getParam("level");
        String name = result.getPrimaryResult().getLabel() + (level == null ? "" : " " + level);
        figures.put(name, result.getPrimaryResult().getScore());
        figures.put(
            name + " bytes",
            result.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
      }
    }
    if ("StartUp".matches(".*" + only + ".*")) {
      figures.put("empty", StartUp.time("empty"));
      figures.put("foothold", StartUp.time("foothold"));
    }
  }

  private double of(String name) {
    return figures.getOrDefault(name, Double.NaN);
  }

  private void print() {
    ratio("JBox2D step / kinematic step, µs", of("jbox2d"), of("kinematic"));
    ratio("Box2D step / kinematic step, µs", of("box2d"), of("kinematic"));
    ratio("tick at 1,000,000 tiles / at 1,000, µs", of("tick large"), of("tick small"));
    ratio("frame at 1,000,000 tiles / at 1,000, µs", of("frame large"), of("frame small"));
    ratio(
        "1,000 entities / 100, less an empty tick, µs",
        of("tick 1000") - of("tick 0"),
        of("tick 100") - of("tick 0"));
    ratio("a minute's replay / one frame, µs", of("minute"), 1e6 / 60);
    ratio("garbage of a tick / 1 kB, bytes", of("tick small bytes"), 1000);
    ratio("garbage of 100,000 particles / 1 kB, bytes", of("update bytes"), 1000);
    ratio("a list of ovals / the pool, µs", of("ovals"), of("pool"));
    ratio("Foothold's start / an empty window's, ms", of("foothold"), of("empty"));
  }

  private static void ratio(String what, double one, double other) {
    if (!Double.isNaN(one / other)) {
      System.out.printf(
          Locale.ROOT, "%-48s %12.2f / %10.2f = %6.2f%n", what, one, other, one / other);
    }
  }
}
