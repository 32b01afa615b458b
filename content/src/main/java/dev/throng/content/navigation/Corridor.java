package dev.throng.content.navigation;

import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A* over polygons. Detour's own needs every tile beforehand; here the edge of a tile that is not
 * loaded waits in the queue like a polygon, and the tile is loaded only if that edge's turn comes.
 */
final class Corridor {
  enum State {
    SEARCHING,
    /** All that is left leads far round; it may go on. */
    WANDERING,
    ARRIVED,
    /** It has been everywhere that can be reached. */
    SHUT_IN,
    AT_LIMIT
  }

  /**
   * Heading straight for the target earns this share of the distance back. A path may be longer by
   * as much, but the search covers a strip and not a field, and keeps to the line where that is
   * open.
   */
  private static final double REBATE = 0.1;

  private static final int STRAIGHT_WITHIN_MM = 2;

  private static final int NODES_IN_SLICE = 200;

  /** It wanders once ways are longer than this and so many times the gap that is left. */
  private static final int DETOUR_MM = 30_000;

  private static final int DETOUR_FACTOR = 4;

  private static final class Node {
    final Spot entry;
    final @Nullable Node parent;
    final double cost;
    final double rebate;
    boolean visited;

    Node(Spot entry, @Nullable Node parent, double cost, double rebate) {
      this.entry = entry;
      this.parent = parent;
      this.cost = cost;
      this.rebate = rebate;
    }
  }

  /** A node to visit, or one to leave again when the tile beside it is loaded. */
  private record Lead(double estimate, Node node, @Nullable TileKey tile) {}

  private final LocalMesh mesh;
  private final Target target;
  private final double swimCost;
  private final Map<Long, Node> nodes = new HashMap<>();
  private final PriorityQueue<Lead> leads =
      new PriorityQueue<>(Comparator.comparingDouble(Lead::estimate));
  private int nodesLeft;
  private int tilesLeft;
  private Node best;
  private Spot end;
  private double gapMm = Double.MAX_VALUE;

  Corridor(LocalMesh mesh, Spot start, Target target, double swimCost, int nodes, int tiles) {
    this.mesh = mesh;
    this.target = target;
    this.swimCost = swimCost;
    nodesLeft = nodes;
    tilesLeft = tiles;
    best = new Node(start, null, 0, 0);
    end = start;
    this.nodes.put(start.polygon(), best);
    leads.add(new Lead(0, best, null));
  }

  /** Visits some polygons, and loads one tile at most. */
  State advance() {
    for (int i = 0; i < NODES_IN_SLICE; i++) {
      Lead lead = leads.poll();
      if (lead == null) {
        return State.SHUT_IN;
      }
      Node node = lead.node();
      TileKey tile = lead.tile();
      if (tile != null) {
        boolean fresh = !mesh.has(tile);
        if (fresh && tilesLeft-- == 0) {
          return State.AT_LIMIT;
        }
        mesh.load(tile);
        leave(node, false);
        if (fresh) {
          break;
        }
      } else if (nodes.get(node.entry.polygon()) == node) {
        if (nodesLeft-- == 0) {
          return State.AT_LIMIT;
        }
        if (visit(node)) {
          return State.ARRIVED;
        }
        leave(node, true);
      }
    }
    Lead next = leads.peek();
    double toEnd = best.cost + best.entry.at().horizontalDistanceMm(end.at());
    return next != null && next.estimate() > toEnd + DETOUR_FACTOR * gapMm + DETOUR_MM
        ? State.WANDERING
        : State.SEARCHING;
  }

  /** Where it arrived, or else the nearest that it has come. */
  Spot end() {
    return end;
  }

  /** The polygons from the start to the {@link #end}. */
  List<Long> polygons() {
    var polygons = new ArrayList<Long>();
    for (Node node = best; node != null; node = node.parent) {
      polygons.add(node.entry.polygon());
    }
    return List.copyOf(polygons.reversed());
  }

  private boolean visit(Node node) {
    node.visited = true;
    Spot nearest = mesh.nearest(node.entry.polygon(), target.point());
    boolean arrived = target.isReachedAt(nearest);
    if (arrived || target.gapMm(nearest) < gapMm) {
      best = node;
      end = nearest;
      gapMm = target.gapMm(nearest);
    }
    return arrived;
  }

  private void leave(Node node, boolean firstTime) {
    Position from = node.entry.at();
    double costPerMm = mesh.isWater(node.entry.polygon()) ? swimCost : 1;
    for (LocalMesh.Exit exit : mesh.exits(node.entry.polygon())) {
      Position through = exit.doorway().between(from, target.point());
      double leg = from.horizontalDistanceMm(through);
      double cost = node.cost + costPerMm * leg;
      boolean straight = leg + leftFrom(through) < leftFrom(from) + STRAIGHT_WITHIN_MM;
      double rebate = node.rebate + (straight ? REBATE * leg : 0);
      double estimate = cost + leftFrom(through) - rebate;
      if (exit.unloaded() == null) {
        Node rival = nodes.get(exit.polygon());
        if (rival == null
            || (!rival.visited
                && cost + leftFrom(through) < rival.cost + leftFrom(rival.entry.at()))) {
          var next = new Node(new Spot(exit.polygon(), through), node, cost, rebate);
          nodes.put(exit.polygon(), next);
          leads.add(new Lead(estimate, next, null));
        }
      } else if (firstTime) {
        leads.add(new Lead(estimate, node, exit.unloaded()));
      }
    }
  }

  private double leftFrom(Position point) {
    return point.horizontalDistanceMm(target.point());
  }
}
