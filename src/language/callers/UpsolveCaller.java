import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Calls a method, or a list of them, on the JSON values of the input. See ../caller.hpp. */
final class UpsolveCaller {
  private static final String OWNER = "{{class}}";
  private static final String FUNCTION = "{{function}}";
  // For each parameter, a digit for the line that it takes. Empty if they are in order.
  private static final String ORDER = "{{order}}";
  private static final int CANNOT_CALL = 113;
  private static final int MOST_NODES = 3_000_000;

  private final String text;
  private final StringBuilder out = new StringBuilder();
  private int at;

  private UpsolveCaller(String text) {
    this.text = text;
  }

  public static void main(String[] words) throws Throwable {
    java.io.PrintStream output = System.out;
    System.setOut(System.err);
    UpsolveCaller caller =
        new UpsolveCaller(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
    try {
      caller.answer(Class.forName(OWNER));
    } catch (InvocationTargetException error) {
      throw error.getCause();
    } catch (ClassCastException | ArithmeticException | IllegalArgumentException
        | IndexOutOfBoundsException error) {
      System.err.println("\nthe arguments do not have the types of the parameters");
      System.exit(CANNOT_CALL);
    }
    output.write(caller.out.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    output.flush();
  }

  private void answer(Class<?> owner) throws ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    while (skipGap()) {
      values.add(read());
    }
    Object[] lines = values.toArray();
    for (int i = 0; i < ORDER.length(); i++) {
      values.set(i, lines[ORDER.charAt(i) - '0']);
    }
    if (!FUNCTION.isEmpty()) {
      Method method = (Method) fitting(owner.getDeclaredMethods(), FUNCTION, values);
      Object[] arguments = argumentsFor(method, values);
      Object result = method.invoke(made(owner, List.of()), arguments);
      write(method.getReturnType() == void.class ? arguments[0] : result);
      return;
    }
    List<?> names = (List<?>) values.get(0);
    List<?> lists = (List<?>) values.get(1);
    Object instance = made(owner, (List<?>) lists.get(0));
    Method[] methods = owner.getDeclaredMethods();
    out.append("[null");
    for (int i = 1; i < names.size(); i++) {
      List<?> given = (List<?>) lists.get(i);
      Method method = (Method) fitting(methods, (String) names.get(i), given);
      out.append(',');
      write(method.invoke(instance, argumentsFor(method, given)));
    }
    out.append(']');
  }

  // Of those with one name, the others are its helpers.
  private static Executable fitting(Executable[] all, String name, List<?> values) {
    Executable best = null;
    for (Executable one : all) {
      if (one.getName().equals(name) && one.getParameterCount() == values.size()
          && (best == null || Modifier.isPublic(one.getModifiers()))) {
        best = one;
      }
    }
    if (best == null) {
      throw new IllegalArgumentException();
    }
    best.setAccessible(true);
    return best;
  }

  private static Object made(Class<?> type, List<?> values) throws ReflectiveOperationException {
    Executable constructor = fitting(type.getDeclaredConstructors(), type.getName(), values);
    return ((Constructor<?>) constructor).newInstance(argumentsFor(constructor, values));
  }

  private static Object[] argumentsFor(Executable method, List<?> values)
      throws ReflectiveOperationException {
    Type[] types = method.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      arguments[i] = built(values.get(i), types[i]);
    }
    return arguments;
  }

  private static Object built(Object value, Type type) throws ReflectiveOperationException {
    if (value == null) {
      return null;
    }
    if (type instanceof ParameterizedType) {
      ParameterizedType generic = (ParameterizedType) type;
      List<Object> list =
          generic.getRawType() == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
      for (Object item : (List<?>) value) {
        list.add(built(item, generic.getActualTypeArguments()[0]));
      }
      return list;
    }
    if (type instanceof GenericArrayType) {
      return arrayOf((List<?>) value, ((GenericArrayType) type).getGenericComponentType(), List.class);
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isArray()) {
      return arrayOf((List<?>) value, plain.getComponentType(), plain.getComponentType());
    }
    return plain.getName().endsWith("Node") ? nodesOf((List<?>) value, plain) : scalar(value, plain);
  }

  private static Object arrayOf(List<?> items, Type type, Class<?> plain)
      throws ReflectiveOperationException {
    Object array = Array.newInstance(plain, items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(array, i, built(items.get(i), type));
    }
    return array;
  }

  private static Object scalar(Object value, Class<?> type) {
    if (type == int.class || type == Integer.class) {
      return Math.toIntExact((Long) value);
    }
    if (type == double.class || type == Double.class) {
      return ((Number) value).doubleValue();
    }
    if (type == float.class || type == Float.class) {
      return ((Number) value).floatValue();
    }
    return type == char.class || type == Character.class ? ((String) value).charAt(0) : value;
  }

  private static Field field(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private static Field[] linksOf(Class<?> type) throws NoSuchFieldException {
    return type.getName().endsWith("TreeNode")
        ? new Field[] {field(type, "left"), field(type, "right")}
        : new Field[] {field(type, "next")};
  }

  private static Object nodesOf(List<?> values, Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor(int.class);
    constructor.setAccessible(true);
    List<Object> nodes = new ArrayList<>();
    for (Object value : values) {
      nodes.add(value == null ? null : constructor.newInstance(scalar(value, int.class)));
    }
    Field[] links = linksOf(type);
    int later = 1;
    for (Object node : nodes) {
      for (int i = 0; node != null && i < links.length && later < nodes.size(); i++) {
        links[i].set(node, nodes.get(later++));
      }
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  private static List<Object> valuesFrom(Object first) throws ReflectiveOperationException {
    Field[] links = linksOf(first.getClass());
    Field value = field(first.getClass(), "val");
    List<Object> nodes = new ArrayList<>(List.of(first));
    int end = 0;
    for (int i = 0; i < nodes.size(); i++) {
      if (i > MOST_NODES) {
        throw new IllegalStateException("the nodes that were returned have a cycle");
      }
      Object node = nodes.get(i);
      if (node == null) {
        continue;
      }
      for (Field link : links) {
        nodes.add(link.get(node));
      }
      nodes.set(i, value.get(node));
      end = i + 1;
    }
    return nodes.subList(0, end);
  }

  // Past blanks, commas and any `name =`. False at the end.
  private boolean skipGap() {
    while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ',')) {
      at++;
    }
    int end = at;
    while (end < text.length()
        && (Character.isJavaIdentifierPart(text.charAt(end)) || text.charAt(end) == ' ')) {
      end++;
    }
    if (end < text.length() && text.charAt(end) == '=') {
      at = end + 1;
      return skipGap();
    }
    return at < text.length();
  }

  private Object read() {
    int start = at++;
    if (text.charAt(start) == '[') {
      List<Object> items = new ArrayList<>();
      while (skipGap() && text.charAt(at) != ']') {
        items.add(read());
      }
      at++;
      return items;
    }
    if (text.charAt(start) == '"') {
      return readString();
    }
    while (at < text.length() && text.charAt(at) > ' ' && ",]".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    String word = text.substring(start, at);
    if (Character.isLetter(word.charAt(0))) {
      return word.equals("null") ? null : Boolean.valueOf(word);
    }
    if (word.contains(".") || word.contains("e")) {
      return Double.valueOf(word);
    }
    return Long.valueOf(word);
  }

  private String readString() {
    StringBuilder letters = new StringBuilder();
    for (char letter = text.charAt(at++); letter != '"'; letter = text.charAt(at++)) {
      if (letter != '\\') {
        letters.append(letter);
      } else if (text.charAt(at++) == 'u') {
        letters.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
        at += 4;
      } else {
        letters.append("\n\t\r\b\f\"\\/".charAt("ntrbf\"\\/".indexOf(text.charAt(at - 1))));
      }
    }
    return letters.toString();
  }

  private void write(Object value) throws ReflectiveOperationException {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      out.append(value);
    } else if (value instanceof Iterable) {
      int start = out.append('[').length();
      for (Object item : (Iterable<?>) value) {
        out.append(out.length() > start ? "," : "");
        write(item);
      }
      out.append(']');
    } else if (value.getClass().isArray()) {
      out.append('[');
      for (int i = 0; i < Array.getLength(value); i++) {
        out.append(i > 0 ? "," : "");
        write(Array.get(value, i));
      }
      out.append(']');
    } else if (value.getClass().getName().endsWith("Node")) {
      write(valuesFrom(value));
    } else {
      writeString(value.toString());
    }
  }

  private void writeString(String letters) {
    out.append('"');
    for (char letter : letters.toCharArray()) {
      if (letter < ' ') {
        out.append(String.format("\\u%04x", (int) letter));
      } else {
        out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
      }
    }
    out.append('"');
  }
}
