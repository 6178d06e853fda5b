package foothold.content.export;

/** A student's class for an exported game: the interface that it implements, its name, and its file's text. */
public record OwnClass(Class<?> type, String name, String text) {}
