import { circle, polygon, rect } from 'tickwright'
import { addBody, createWorld, stepWorld } from 'tickwright/physics'
import { expect, test } from 'vitest'

function crateOnFloor() {
  const world = createWorld()
  const floor = addBody(world, rect(-200, 0, 400, 20), { fixed: true })
  const crate = addBody(world, rect(0, -32, 32, 32))
  for (let i = 0; i < 60; i++) stepWorld(world)
  return { world, floor, crate }
}

test.each([3, 10, 30])('a floor that is raised by %i pixels in each tick lifts its crate', (speed) => {
  const { world, floor, crate } = crateOnFloor()
  for (let i = 1; i <= 100; i++) {
    floor.y -= Math.min(i, speed)
    stepWorld(world)
    expect(crate.y + 32).toBeLessThan(floor.y + 2)
  }
})

test('a floor that is moved sideways carries its crate, and ends exactly where it was put', () => {
  const { world, floor, crate } = crateOnFloor()
  for (let i = 1; i <= 300; i++) {
    floor.x = -200 + i * 0.7
    stepWorld(world)
    expect(floor.x).toBe(-200 + i * 0.7)
  }
  expect(crate.x).toBeGreaterThan(200)
})

test('a floor that is raised once throws nothing', () => {
  const { world, floor, crate } = crateOnFloor()
  floor.y -= 10
  for (let i = 0; i < 100; i++) {
    stepWorld(world)
    expect(crate.y).toBeGreaterThan(-44)
  }
  expect(crate.y).toBeCloseTo(-42, 0)
})

test('a body that is fixed in mid-flight is no conveyor belt, and one that is locked stops turning', () => {
  const world = createWorld()
  const arrow = addBody(world, rect(0, 0, 30, 4), { velocity: { x: 5, y: 0 } })
  const wheel = addBody(world, circle(0, 100, 10), { spin: 0.3 })
  stepWorld(world)
  arrow.fixed = wheel.lockRotation = true
  stepWorld(world)
  expect([arrow.velocity, wheel.spin]).toEqual([{ x: 0, y: 0 }, 0])
})

test('moving a part wakes its body, and a trait on a part is refused by name', () => {
  const { world } = crateOnFloor()
  const table = addBody(world, [rect(-150, -40, 60, 10), rect(-150, -30, 10, 30), rect(-100, -30, 10, 30)])
  for (let i = 0; i < 100; i++) stepWorld(world)
  expect(table.asleep).toBe(true)
  table.parts[1].x -= 40
  for (let i = 0; i < 100; i++) stepWorld(world)
  expect(table.angle).toBeGreaterThan(0.3)
  expect(() => addBody(world, [rect(0, 0, 9, 9), { ...rect(0, 9, 9, 2), sensor: true }])).toThrow('"sensor"')
})

test('many bodies rest on one concave ground', () => {
  const teeth = Array.from({ length: 41 }, (_, i) => ({ x: i * 40, y: (i % 2) * 20 }))
  const hills = polygon(0, 0, [...teeth, { x: 1600, y: 99 }, { x: 0, y: 99 }])
  const world = createWorld()
  const balls = Array.from({ length: 20 }, (_, i) => addBody(world, circle(35 + i * 80, -30, 8)))
  for (let i = 0; i < 600; i++) stepWorld(world, hills)
  for (const [i, ball] of balls.entries()) expect([ball.x, ball.y].map(Math.round)).toEqual([40 + i * 80, 11])
})
