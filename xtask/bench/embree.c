/* Times Embree on a camera's rays: embree MESH WIDTH HEIGHT X Y Z ANGLE. It prints the seconds and the hits.
 *
 * MESH holds the numbers of vertices and of triangles, then the vertices as floats, then the indices. The camera is at
 * <X, Y, Z>, looks at the origin with y up, and sees ANGLE degrees across. */

#include <embree3/rtcore.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static RTCScene read_scene(const char *path) {
  RTCDevice device = rtcNewDevice("threads=1");
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  FILE *file = fopen(path, "rb");
  unsigned counts[2];
  if (!file || fread(counts, 4, 2, file) != 2) exit(1);
  void *vertices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, counts[0]);
  void *faces = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, counts[1]);
  if (fread(vertices, 12, counts[0], file) != counts[0] || fread(faces, 12, counts[1], file) != counts[1]) exit(1);
  rtcCommitGeometry(mesh);
  RTCScene scene = rtcNewScene(device);
  rtcAttachGeometry(scene, mesh);
  rtcCommitScene(scene);
  return scene;
}

int main(int count, char **words) {
  if (count != 8) return 2;
  RTCScene scene = read_scene(words[1]);
  int width = atoi(words[2]), height = atoi(words[3]), hits = 0;
  double x = atof(words[4]), y = atof(words[5]), z = atof(words[6]);
  double pixel = 2 * tan(atof(words[7]) * M_PI / 360) / width, far = sqrt(x * x + y * y + z * z), flat = hypot(x, z);
  double ahead[] = {-x / far, -y / far, -z / far}, right[] = {-z / flat, 0, x / flat};
  double up[] = {-x * y / (far * flat), flat / far, -z * y / (far * flat)};
  struct RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  clock_t start = clock();
  for (int row = 0; row < height; row++) {
    for (int column = 0; column < width; column++) {
      double a = (column + 0.5 - width / 2.0) * pixel, b = (height / 2.0 - row - 0.5) * pixel, direction[3];
      for (int axis = 0; axis < 3; axis++) direction[axis] = ahead[axis] + a * right[axis] + b * up[axis];
      struct RTCRayHit query = {
          .ray = {x, y, z, 0, direction[0], direction[1], direction[2], 0, INFINITY, -1},
          .hit = {.geomID = RTC_INVALID_GEOMETRY_ID},
      };
      rtcIntersect1(scene, &context, &query);
      hits += query.hit.geomID != RTC_INVALID_GEOMETRY_ID;
    }
  }
  printf("%f %d\n", (double)(clock() - start) / CLOCKS_PER_SEC, hits);
}
