/** The techniques that the chapters teach. They use only the JDK and
 * {@code foothold.api}, so that they can be copied into any game. */
package foothold.technique;
