require "openai"

CLIENT = OpenAI::Client.new

class Purse
  def initialize(coins)
    @coins = coins
    @receipts = 0
  end

  def pay
    @coins -= 1
  end

  def stamp
    @receipts += 1
  end

  def spent?
    @coins <= 0
  end
end

def title(parameters)
  purse = Purse.new(4)
  begin
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error
    purse.pay
    retry unless purse.spent?
  end
end

def steps_another_field(parameters)
  purse = Purse.new(4)
  begin
    CLIENT.chat(parameters: parameters) # expect: warning
  rescue Faraday::Error
    purse.stamp
    retry unless purse.spent?
  end
end
